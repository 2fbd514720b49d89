"""Who signs in: accounts, passwords and the first start."""

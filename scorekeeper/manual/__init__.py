"""The manual as pages of the site, for a hall with no internet."""

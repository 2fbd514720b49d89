"""The games' rules as pages, with the options in force."""

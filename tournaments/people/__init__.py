"""Players' records over the years, and their privacy."""

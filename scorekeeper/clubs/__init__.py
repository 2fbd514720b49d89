"""A club, its members and its players."""

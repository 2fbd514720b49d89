"""The routes of a league."""

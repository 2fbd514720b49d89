"""The routes for files, and for moving a club."""

"""The pages for files."""

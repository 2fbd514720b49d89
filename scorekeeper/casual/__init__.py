"""A table outside any tournament."""

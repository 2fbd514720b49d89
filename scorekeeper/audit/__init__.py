"""The log of who changed what, from which any step can be undone."""

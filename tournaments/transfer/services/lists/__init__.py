"""Storing the lists that were read."""

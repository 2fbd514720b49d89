"""Tournaments through the API."""

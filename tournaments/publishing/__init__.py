"""Copies of the public view on the web, and keeping them current."""

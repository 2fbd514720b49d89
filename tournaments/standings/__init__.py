"""Totals in, ranks out. Pure Python."""

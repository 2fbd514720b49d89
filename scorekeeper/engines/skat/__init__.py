"""Skat by the International Skat Order (ISkO), and as it is played in pubs."""

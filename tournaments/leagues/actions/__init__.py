"""The forms of a league."""

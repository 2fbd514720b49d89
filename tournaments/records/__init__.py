"""A player's record over the years, and the charts of a list and a day."""

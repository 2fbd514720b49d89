"""Club evenings, and the season that they add up to."""

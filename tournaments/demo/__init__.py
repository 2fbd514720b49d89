"""A finished tournament of invented players, to look around in and to measure with."""

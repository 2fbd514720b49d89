"""Reading, in a number of queries that does not grow with the field."""

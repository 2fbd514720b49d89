"""One tournament: entrants, series, seating and standings."""

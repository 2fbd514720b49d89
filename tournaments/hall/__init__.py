"""The hall: the desk's monitor, the clock, the projector and the tables' phones."""

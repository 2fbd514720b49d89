"""Read-only copies of events and seasons, between two Scorekeepers."""

"""Teams that play a season of matches."""

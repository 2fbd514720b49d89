"""What a destination gets, and how it stands."""

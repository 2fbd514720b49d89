"""What an organiser can do with evenings and seasons, on a page or through the API."""

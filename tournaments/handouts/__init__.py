"""What players and the press take home."""

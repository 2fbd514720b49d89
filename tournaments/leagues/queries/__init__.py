"""What is read and worked out of a league."""

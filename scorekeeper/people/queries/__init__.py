"""What can be read and worked out. Nothing here writes."""

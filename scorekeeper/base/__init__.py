"""What every package may use: names, numbers and refusals."""

"""Pure: amounts, fees and prizes."""

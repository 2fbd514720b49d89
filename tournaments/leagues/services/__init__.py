"""All writing of leagues."""

"""Writing the public view as an export, and taking one in."""

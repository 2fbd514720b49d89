"""A league match in the hands of its captains, who have a link and no account."""

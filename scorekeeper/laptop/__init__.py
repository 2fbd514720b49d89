"""The organiser's own computer in a hall: its networks, its port, and what it remembers of both."""

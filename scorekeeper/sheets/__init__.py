"""One table's score list, in a tournament or on its own."""

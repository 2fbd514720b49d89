"""The rows that all else hangs on, and who may do what with them."""

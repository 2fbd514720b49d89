"""The kinds of destination."""

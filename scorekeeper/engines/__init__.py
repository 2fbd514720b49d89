"""The rules of the games, in pure Python: a table record goes in, its result comes out."""

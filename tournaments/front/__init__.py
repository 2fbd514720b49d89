"""The way in: the front page, each club's public page, and the first start."""

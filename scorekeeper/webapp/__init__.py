"""The installable web app: what a phone keeps, so that it can start a list without a line."""

"""A club's own file: taking it away, bringing it in, and deleting the club."""

"""Searching text for what must not be in it."""

import re


def tells(text, secret):
    """A figure counts only on its own: stamps, coordinates and the ids of rows hold any digits by chance."""
    pattern = re.escape(secret)
    if secret.isdigit():
        pattern = rf'(?<![\w/])(?<!\d\d\d\.)(?<!id":)(?<!id": ){pattern}(?!\w|\.html)'
    return bool(re.search(pattern, text, re.IGNORECASE))

"""Page One, the European trick game, and its variants Imohori and Only One."""

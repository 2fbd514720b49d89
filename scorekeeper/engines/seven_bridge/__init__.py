"""Seven Bridge, the Japanese rummy with hands of seven."""

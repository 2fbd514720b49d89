"""Tournaments and seasons that were deleted, and are kept for a while."""

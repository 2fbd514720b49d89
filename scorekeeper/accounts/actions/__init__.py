"""The forms that users fill in."""

"""Signing up for an event from home."""

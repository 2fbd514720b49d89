"""A whole tournament as JSON, and back."""

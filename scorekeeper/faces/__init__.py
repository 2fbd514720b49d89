"""The cards as SVG, in the French, German and tournament faces."""

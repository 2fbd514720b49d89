"""Fees, stakes and prizes."""

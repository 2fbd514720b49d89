"""Fees, prizes and the cash box."""

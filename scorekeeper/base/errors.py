"""Refusals that come from the state of things, not from what was typed."""

from scorekeeper.engines.errors import RuleError


class Conflict(RuleError):
    """The request was sound, but things stand otherwise now. The API answers 409."""

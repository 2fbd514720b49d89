"""A player without the weight of a model, for pages that show a thousand."""

from dataclasses import dataclass
from datetime import date


@dataclass(slots=True)
class PlayerFacts:
    """Named as the fields of `Player`."""

    name: str
    home_club: str
    reading: str
    born: date | None
    hidden: bool
    categories: list[str]

"""Deals for a demo."""

from random import Random
from typing import Any

from scorekeeper.engines.deals import Position


def likely_deal(position: Position, random: Random) -> dict[str, Any]:
    """Roughly as at a club: one game in five is lost, one deal in twenty passed."""
    if random.random() < 0.05:
        return {"passed": True}
    contract = random.choices(
        ["diamonds", "hearts", "spades", "clubs", "grand", "null"], [11, 13, 17, 22, 30, 7]
    )[0]
    deal: dict[str, Any] = {"declarer": random.choice(position.playing), "contract": contract}
    won = random.random() < 0.8
    if contract == "null":
        return deal | {"won": won}
    matadors = random.choices([1, 2, 3, 4, -1, -2, -3], [36, 20, 9, 3, 20, 9, 3])[0]
    points = round(random.triangular(61, 104, 66) if won else random.triangular(28, 60, 58))
    return (
        deal
        | {"matadors": matadors, "card_points": points}
        | ({"hand": True} if random.random() < 0.08 else {})
    )

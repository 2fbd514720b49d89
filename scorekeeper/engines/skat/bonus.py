"""Tournament scoring by Seeger and Fabian."""

from scorekeeper.engines.paper import Tally

DECLARER_BONUS = 50
# What each other player gets for a lost game, by the size of the table.
DEFENCE_BONUS = {3: 40, 4: 30, 5: 24}


def bonus_points(won: int, lost: int, lost_by_others: int, table_size: int) -> int:
    """
    >>> bonus_points(won=10, lost=2, lost_by_others=5, table_size=4)
    550
    """
    return DECLARER_BONUS * (won - lost) + DEFENCE_BONUS[table_size] * lost_by_others


def own_bonus(tally: Tally) -> int | None:
    """For a seat's own games. None if only its total is known."""
    return None if tally.game_points is None else DECLARER_BONUS * (tally.won - tally.lost)


def defence_bonus(tally: Tally) -> int | None:
    """For the games that the others lost: the rest of the total, however the table's size changed."""
    own = own_bonus(tally)
    return None if own is None else tally.total - (tally.game_points or 0) - own

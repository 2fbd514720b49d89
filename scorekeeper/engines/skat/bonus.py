"""Tournament scoring by Seeger and Fabian."""

DECLARER_BONUS = 50
# What each other player gets for a lost game, by the size of the table.
DEFENCE_BONUS = {3: 40, 4: 30, 5: 24}


def bonus_points(won: int, lost: int, lost_by_others: int, table_size: int) -> int:
    """
    >>> bonus_points(won=10, lost=2, lost_by_others=5, table_size=4)
    550
    """
    return DECLARER_BONUS * (won - lost) + DEFENCE_BONUS[table_size] * lost_by_others

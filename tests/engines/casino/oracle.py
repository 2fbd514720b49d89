"""The rules of a turn by brute force, sharing no code with the engine."""

from itertools import combinations


def pips(card):
    return "A23456789T".find(card[1]) + 1


def subsets(items):
    return [chosen for size in range(len(items) + 1) for chosen in combinations(items, size)]


def partitions(items):
    if not items:
        yield []
        return
    for parts in partitions(items[1:]):
        yield [[items[0]], *parts]
        for index, part in enumerate(parts):
            yield [*parts[:index], [items[0], *part], *parts[index + 1 :]]


def worth(part, played):
    """What one set of pieces counts, or None. The played card stands in it as a plain string."""
    pieces = [each for each in part if each != played]
    builds = [piece for piece in pieces if len(piece.cards) > 1]
    if any(not pips(card) for piece in pieces for card in piece.cards):
        return None
    if builds and len(pieces) > 1:
        return None
    if builds and played in part and sum(map(pips, builds[0].cards)) != builds[0].value:
        return None
    return sum(piece.value for piece in pieces) + (pips(played) if played in part else 0)


def values_made(items, played):
    found = [{worth(part, played) for part in parts} for parts in partitions(items)]
    return {value for values in found if len(values) == 1 for value in values if value}


def written(seat, card, what, pieces):
    return " ".join([str(seat), card, what, *(each for piece in pieces for each in piece.cards)])


def legal_turns(seat, table, hand, trailing):
    moves = set()
    for card in hand:
        kept = {pips(other) for other in hand if other != card}
        for chosen in subsets(table)[1:]:
            if any(
                piece.owner == seat and piece not in chosen and piece.value not in kept for piece in table
            ):
                continue
            same_rank = all(len(piece.cards) == 1 and piece.cards[0][1] == card[1] for piece in chosen)
            if same_rank or pips(card) in values_made(chosen, card):
                moves.add(written(seat, card, "takes", chosen))
            if pips(card):
                values = values_made((card, *chosen), card) & kept
                moves |= {written(seat, card, f"builds {value}", chosen) for value in values}
    if not any(piece.owner == seat for piece in table) and (trailing == "at-will" or not moves):
        moves |= {f"{seat} {card} trails" for card in hand}
    return moves


def conceivable_turns(seat, table, hand):
    ways = ["takes", *(f"builds {value}" for value in range(1, 12))]
    with_table = {
        written(seat, card, way, chosen) for card in hand for way in ways for chosen in subsets(table)
    }
    return with_table | {f"{seat} {card} trails" for card in hand}

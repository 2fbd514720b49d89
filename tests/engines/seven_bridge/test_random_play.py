from itertools import combinations
from random import Random

import pytest

from scorekeeper.engines.cards import JOKER, PACK
from scorekeeper.engines.seven_bridge.melds import PIECES, arranged, cards_of
from tests.engines.page_one.tables import every_mix, play_at_random

YES_NO = [True, False]
SETTINGS = every_mix(sevens=["linear", "off"], joker=YES_NO, claim_out_of_turn=YES_NO, final_discard=YES_NO)
JOKERS = sorted(piece for piece in PIECES if piece.startswith(JOKER))


def all_cards(table):
    held = [card for hand in table.hands.values() for card in hand]
    melded = [card for laid in table.melds for card in cards_of(laid.meld)]
    return [*held, *melded, *table.discards, *table.stock.cards]


def other_moves(play, random):
    """Any few cards in any role, put in order where they have one, so that only the rules can refuse."""
    table = play.table
    for seat in sorted({table.seat, random.choice(table.seats)}):
        cards = [*table.hands[seat], *table.discards[-1:]]
        pieces = [card for card in cards if card != JOKER]
        groups = [group for size in (1, 2, 3) for group in combinations(pieces, size)]
        if JOKER in cards:
            groups += [(*group, joker) for group in groups for joker in JOKERS if arranged((*group, joker))]
            pieces += JOKERS
        yield from (f"{seat} draw", f"{seat} pass", f"{seat} draw {random.choice(PACK)}")
        yield from (f"{seat} discard {card}" for card in cards)
        yield from (f"{seat} layoff {piece} {n + 1}" for piece in pieces for n in range(len(table.melds) + 1))
        for group in groups:
            meld = " ".join(arranged(group) or group)
            yield from (f"{seat} meld {meld}", f"{seat} claim {meld}")


def choose(play, _moves_made, random):
    """Players mostly get rid of what they can."""
    legal = play.legal_moves()
    useful = [move for move in legal if move.split()[1] not in ("draw", "discard")]
    return random.choice(useful if useful and random.random() < 0.7 else legal)


def play_one(players, rules, random):
    rules = rules | {"liability": random.choice(YES_NO), "values": random.choice(["standard", "gamepack"])}
    return play_at_random(
        "seven-bridge", players, rules, random, all_cards=all_cards, other_moves=other_moves, choose=choose
    )


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("rules", SETTINGS)
def test_random_deals_finish_and_sum_to_zero(rules, players):
    result, _moves = play_one(players, rules, Random(f"{rules} {players}"))
    assert sum(result.totals) == 0

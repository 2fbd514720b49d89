from random import Random

import pytest

from scorekeeper.engines.page_one.rules import FULL_PACK
from tests.engines.page_one.tables import every_mix, play_at_random

BLIND_MOVES = 100
SETTINGS = [
    *(("page-one", rules) for rules in every_mix(pick_up=["all", "trick"], values=["cards", "pips"])),
    ("imohori", {}),
    ("only-one", {}),
]


def all_cards(table):
    held = [card for hand in table.hands.values() for card in hand]
    return [*held, *table.stock.cards, *table.trick_cards, *table.played]


def other_moves(play, random):
    seats = {play.turn or 1, random.choice(play.table.seats)}
    for seat in sorted(seats):
        yield from (f"{seat} {word}" for word in ("leads", "draw", "shuffle", "pickup"))
        for card in (*play.table.hands[seat], *random.sample(FULL_PACK, 3)):
            yield f"{seat} draw {card}"
            yield from (f"{seat} {card}{call}" for call in ("", " page-one", " stop", " only-one"))


def choose(play, moves_made, random):
    """Players mostly remember to call.

    Blind play can drag Imohori out over thousands of moves, so late in a deal the draws
    turn lucky. It must then end, from wherever chance has left it.
    """
    moves = play.legal_moves()
    if random.random() < 0.8:
        moves = [move for move in moves if move.endswith(("-one", "stop"))] or moves
    if moves_made > BLIND_MOVES:
        moves = [move for move in moves if f"draw {play.table.suit}" in move] or moves
    return random.choice(moves)


def play_one(game, players, rules, random):
    rules = rules | {"hand_size": random.randint(4, min(10, 53 // players))}
    return play_at_random(
        game, players, rules, random, all_cards=all_cards, other_moves=other_moves, choose=choose
    )


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize(("game", "rules"), SETTINGS)
def test_random_deals_finish_and_score(game, rules, players):
    result, _moves = play_one(game, players, rules, Random(f"{game} {rules} {players}"))
    if game == "page-one":
        assert sum(total > 0 for total in result.totals) == 1
    else:
        assert sorted(result.totals) == list(range(players))

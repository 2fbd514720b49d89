from collections import Counter
from itertools import product
from random import Random

import pytest

from scorekeeper.engines.cards import PACK
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.records import score_record
from tests.engines.casino import oracle
from tests.engines.casino.tables import STANDARD, begin, record, refusal, turned_up, zone

TABLES = [
    (players, {"sweep": sweep, "trailing": trailing, "pairs": pairs})
    for (players, pairs), sweep, trailing in product(
        [(2, False), (3, False), (4, False), (4, True)], ["all", "all-but-one"], ["last-resort", "at-will"]
    )
]


def random_deal(play, seed):
    """Each position with the move made in it, and the finished deal."""
    random, steps = Random(seed), []
    while play.turn is not None:
        steps.append((play, random.choice(play.legal_moves())))
        play = play.apply(steps[-1][1])
    return steps, play


def accepts(play, move):
    try:
        play.apply(move)
    except RuleError:
        return False
    return True


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize(("seed", "table"), list(enumerate(TABLES)))
def test_a_random_deal_keeps_its_cards_and_scores(seed, table, known):
    players, rules = table
    start = {"seed": seed} if known else None
    steps, end = random_deal(begin(start, players, rules), seed)
    for play, move in steps:
        shown = [card for each in play.zones() for card in each.cards]
        if len(play.state.played) < 48:
            assert len(shown) == len(set(shown))
            assert len(shown) + sum(each.face_down for each in play.zones()) == 52
        assert str(play.prompt())
        assert str(play.offer(move).label)
    assert Counter(card for each in end.state.captures for card in each.cards) == Counter(PACK)
    assert end.legal_moves() == ()

    deal = {"start": start, "moves": [move for _play, move in steps]}
    (row,) = score_record(record(deal, players=players, rules=rules)).rows
    piles = row.outcome["piles"]
    expected = 11 + sum(pile["sweeps"] for pile in piles)
    for name, worth in (("cards", 3), ("spades", 1)):
        counts = sorted(pile[name] for pile in piles)
        expected -= worth * (counts[-1] == counts[-2])
    assert sum(row.scored.points) == expected * (2 if rules["pairs"] else 1)


@pytest.mark.parametrize(("seed", "table"), list(enumerate(TABLES)))
def test_the_list_is_what_brute_force_finds(seed, table):
    players, rules = table
    steps, _end = random_deal(begin({"seed": 100 + seed}, players, rules), seed)
    small = [play for play, _move in steps if len(play.state.table) <= 5]
    assert small
    for number, play in enumerate(small):
        hand = zone(play, f"Hand of Seat {play.turn}").cards
        expected = oracle.legal_turns(play.turn, play.state.table, hand, rules["trailing"])
        assert sorted(play.legal_moves()) == sorted(expected)
        if number % 4 == 0:
            tried = oracle.conceivable_turns(play.turn, play.state.table, hand)
            assert {move for move in tried if accepts(play, move)} == expected


@pytest.mark.parametrize("preset", ["japanese", "standard"])
def test_with_unknown_hands_exactly_the_listed_moves_are_taken(preset):
    steps, _end = random_deal(begin(None, rules={"preset": preset}), 1)
    small = [play for play, _move in steps[4:] if len(play.state.table) <= 4 and not play.state.halted_by]
    assert small
    for play in small[::5]:
        tried = oracle.conceivable_turns(play.turn, play.state.table, PACK)
        assert sorted(move for move in tried if accepts(play, move)) == sorted(play.legal_moves())


def test_twelve_low_cards_are_listed_in_full():
    trails = [
        f"{2 - index % 2} {card} trails" for index, card in enumerate(map("".join, product("CSHD", "23")))
    ]
    play = turned_up("CA SA HA DA", STANDARD).after(trails)
    table = play.state.table
    tried = [oracle.written(2, "ST", "takes", chosen) for chosen in oracle.subsets(table)]
    listed = [move for move in play.legal_moves() if move.startswith("2 ST takes")]
    assert sorted(listed) == sorted(move for move in tried if accepts(play, move))
    # Of the 24 pips, two tens leave out four, and two cards are the fewest that make four.
    assert len(listed[0].split()[3:]) == 10


@pytest.mark.parametrize(("seed", "table"), list(enumerate(TABLES)))
def test_a_fair_deal_recorded_as_the_cards_fall_comes_out_the_same(seed, table):
    players, rules = table
    steps, end = random_deal(begin({"seed": 200 + seed}, players, rules), seed)
    first = steps[0][0]
    turned = [f"1 turns {card}" for card in zone(first, "On the table").cards]
    recorded = begin(None, players, rules).after([*turned, *(move for _play, move in steps)])
    assert (recorded.turn, recorded.outcome()) == (None, end.outcome())
    assert set(zone(recorded, "Hand 1 of Seat 2").cards) == set(zone(first, "Hand of Seat 2").cards)


def test_a_deal_is_played_round_an_absent_seat():
    sheet = {"players": 3, "changes": [{"deal": 1, "leaves": 2}]}
    steps, _end = random_deal(begin({"seed": 3}, **sheet), 3)
    moves = [move for _play, move in steps]
    assert [move[0] for move in moves[:3]] == ["3", "1", "3"]
    assert score_record(record({"start": {"seed": 3}, "moves": moves}, **sheet)).totals[1] == 0
    assert (
        refusal(score_record, record({"start": {"seed": 3}, "moves": moves[:-1]}, **sheet)).code
        == "unfinished"
    )

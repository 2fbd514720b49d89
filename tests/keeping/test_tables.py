"""What a phone looks up is what the engine says, over the whole range of each form.

Fields that bear on each other are tried in every combination, and all fields together at random.
"""

import os
from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest
from django.http import QueryDict

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.records import score_record
from scorekeeper.engines.skat.contracts import BIDS, CONTRACTS
from scorekeeper.sheets.actions.entry import DEAL_FORMS
from scorekeeper.sheets.actions.entry.tables import place_name, tables_for
from scorekeeper.sheets.actions.entry.tables.skat.judge import bocks_after
from scorekeeper.sheets.actions.entry.tables.steps import Judge, figures_of
from tests.sheets.entry.tables import NAMES

pytestmark = pytest.mark.system

FUZZ = int(os.environ.get("SCOREKEEPER_FUZZ", "1"))
PUB = {"preset": "pub", "bock_after": ["split", "lost-kontra", "grand-hand", "re"]}
SWITCH, RESULTS, LEVELS = ["", "on"], ["", "yes", "no"], ["", "schneider", "schwarz"]
MATADORS = ["", *range(-11, 0), *range(1, 12)]
POINTS = ["", *range(122)]
GRAND = {"declarer": 1, "contract": "grand", "matadors": 1}
# Seat 2 has left, and seat 5 has come.
CHANGED = [{"deal": 1, "leaves": 2}, {"deal": 1, "joins": 5}]


class Table:
    def __init__(self, scripts, game, seats, rules, changes=None):
        self.scripts, self.words = scripts, Wording(players=NAMES)
        self.record = {"game": game, "players": NAMES[:seats], "rules": rules, "changes": changes}
        self.empty = score_record(self.record)
        self.positions = [
            score_record(self.record, next_dealer=seat).upcoming for seat in self.empty.upcoming.present
        ]
        places = {place_name(position): position for position in self.positions}
        self.tables = tables_for(game, rules, places, self.words)
        self.coming = scripts.hold({"tables": self.tables, "names": NAMES})

    def look_up(self, all_taps, position, bocks=()):
        calls = [
            [self.coming, {"taps": list(taps.items()), "place": place_name(position), "bocks": bocks}]
            for taps in all_taps
        ]
        return self.scripts.call_for_each("lookup.lookUp", calls)

    def agrees(self, all_taps, position=None, *, in_words=True):
        """With several faults in one deal, each may name another first: then pass `in_words=False`."""
        position = position or self.positions[-1]
        all_taps = [{name: str(value) for name, value in taps.items()} for taps in all_taps]
        judge = Judge(self.empty.game, DEAL_FORMS[self.record["game"]], self.empty.rules, position)
        bocks = bocks_after(position.previous) if position.previous else []
        sound = 0
        for taps, found in zip(all_taps, self.look_up(all_taps, position, bocks), strict=True):
            assert found, taps
            try:
                scored = judge.score(taps)
            except RuleError as error:
                scored, refusal = None, error.text.render(self.words)
            if scored is None:
                assert "refusal" in found, (taps, refusal)
                assert not in_words or found["refusal"] == refusal, taps
                continue
            sound += 1
            figures = {name: line for name, line in found.get("figures", {}).items() if any(line)}
            assert "refusal" not in found, (taps, found)
            assert (figures, found["bocks"]) == (figures_of(judge.game, scored), bocks_after(scored)), taps
            if found["explanation"] and not (taps.get("revoked") or taps.get("revoke_trick")):
                assert found["explanation"] == scored.explanation.render(self.words), taps
        assert sound


def every(base=None, **values):
    return [(base or {}) | dict(zip(values, each, strict=True)) for each in product(*values.values())]


@pytest.fixture(scope="module")
def pub(scripts):
    return Table(scripts, "skat", 4, PUB)


def test_worked_deals(pub, scripts):
    lost = {"declarer": "2", "contract": "hearts", "matadors": "-2", "bid": "33", "won": "no", "kontra": "on"}
    by_loser = {"declarer": "ramsch", "taken_3": " ７０", "pushes": "1"}
    game, ramsch = pub.look_up([lost, by_loser], pub.positions[-1], [1, 1])
    # Overbid: 4 × 10, doubled for the loss, the kontra and the bock.
    assert (game["figures"]["total"], game["bocks"]) == ([0, -320, 0, 0], [1])
    assert (ramsch["figures"]["total"], ramsch["bocks"]) == ([0, 0, -280, 0], [1])

    isko = Table(scripts, "skat", 4, {})
    [game] = isko.look_up([{**lost, "kontra": ""}], isko.positions[-1])
    assert game["figures"]["total"] == [30, -130, 30, 30]


def test_every_announcement(pub):
    games = {"contract": ["", *CONTRACTS], "matadors": MATADORS, "hand": SWITCH, "ouvert": SWITCH}
    pub.agrees(every({"declarer": 1}, **games, announced=LEVELS, won=RESULTS, level=LEVELS))


@pytest.mark.parametrize(
    "ending", [{"won": "no", "level": "schneider"}, {"won": "yes", "resigned": "defenders"}], ids=str
)
def test_every_game_at_every_bid(pub, ending):
    extras = [{}, {"hand": "on"}, {"announced": "schneider"}, {"announced": "schwarz"}, {"ouvert": "on"}]
    games = every(contract=CONTRACTS[:4], matadors=MATADORS[1:])
    games += [*every(contract=["grand"], matadors=[-4, -3, -2, -1, 1, 2, 3, 4]), {"contract": "null"}]
    pub.agrees(
        {"declarer": 1, "bid": bid} | game | extra | ending
        for game, extra, bid in product(games, extras, BIDS)
    )


@pytest.mark.parametrize(
    "game",
    [{"matadors": -1}, {"announced": "schneider", "bid": 144}, {"contract": "null"}, {"ouvert": "on"}],
    ids=str,
)
def test_every_count_of_points_and_tricks(pub, game):
    counts = every(GRAND | game, card_points=POINTS, tricks=["", *range(12)], won=RESULTS, level=LEVELS)
    pub.agrees(counts)


def test_both_sides_points(pub):
    pub.agrees(every(GRAND | {"tricks": 5}, card_points=POINTS, defender_points=POINTS), in_words=False)
    pub.agrees(every(GRAND | {"tricks": 5}, card_points=["", 50, 74], defender_points=["", 46, 60]))


def test_every_three_piles_and_every_lone_loser(pub):
    ramsch = {"declarer": "ramsch"}
    piles = every(ramsch, taken_1=range(121), taken_2=range(121))
    rests = [taps | {"taken_3": 120 - taps["taken_1"] - taps["taken_2"]} for taps in piles]
    pub.agrees(taps for taps in rests if taps["taken_3"] >= 0)
    pub.agrees(every(ramsch | {"taken_1": 70, "taken_2": 30}, taken_3=POINTS), in_words=False)
    pub.agrees(every(ramsch, taken_2=POINTS, jungfrau=["", 1, 3]))
    pub.agrees(
        every(ramsch | {"taken_2": 80}, jungfrau=["", 1, 2, 3, 4], pushes=["", 3], bock=["", 0, 10, 11]),
        in_words=False,
    )


def any_skat_taps(random, seats, is_pub):
    def seldom(values, odds=0.15):
        return random.choice(list(values)) if random.random() < odds else ""

    first, second = sorted(random.choices([0, 40, 60, 80, 120, random.randrange(121)], k=2))
    piles = random.choice(
        [[first, second - first, 120 - second], [random.randrange(30, 123)], [first, second]]
    )
    taps = {
        "declarer": random.choice([*seats, *seats, "passed", "", *["ramsch"] * 4 * is_pub]),
        "contract": seldom(CONTRACTS, 0.97),
        "matadors": seldom([*MATADORS, *[-2, -1, 1, 2] * 8], 0.97),
        "won": random.choice(RESULTS),
        "level": seldom(LEVELS, 0.3),
        "hand": seldom(["on"], 0.3),
        "ouvert": seldom(["on"], 0.1),
        "announced": seldom(LEVELS, 0.3),
        "bid": seldom(BIDS[: random.choice([20, 63])], 0.5),
        "card_points": seldom([*POINTS, *[0, 60, 120] * 9], 0.4),
        "defender_points": seldom(POINTS),
        "tricks": seldom([0, 0, 10, 10, *range(12)]),
        "resigned": seldom(["declarer", "defenders"], 0.25),
        "revoked": seldom(seats, 0.2),
        "revoke_trick": seldom(range(11), 0.05),
    }
    if is_pub:
        taps |= {"kontra": seldom(["on"], 0.4), "re": seldom(["on"]), "bock": seldom(range(12))}
        taps |= {
            "jungfrau": seldom(seats, 0.3),
            "pushes": seldom([1, 2, 3], 0.4),
            "durchmarsch": seldom(seats),
        }
        taps |= {f"taken_{seat}": pile for seat, pile in zip(random.sample(seats, 3), piles, strict=False)}
    return taps


@pytest.mark.parametrize(
    ("seats", "rules", "changes"),
    [
        (3, {}, None),
        (5, {}, CHANGED),
        (5, {"preset": "plain"}, None),
        (3, PUB | {"ramsch_cap": 240}, None),
        (5, PUB | {"bierlachs": True}, None),
        (5, {"preset": "pub", "bonus": True, "bock_after": ["re"], "ramsch_cap": 1}, CHANGED),
    ],
)
def test_all_fields_at_random_at_every_place(scripts, seats, rules, changes):
    table, random = Table(scripts, "skat", seats, rules, changes), Random(seats)
    passed = score_record(table.record | {"deals": [{"passed": True}]}).rows[0].scored
    is_pub = rules.get("preset") == "pub"
    for position, rounds in product(table.positions, [(), (1, 3), (2,) * 12] if is_pub else [()]):
        taps = [any_skat_taps(random, position.present, is_pub) for _deal in range(400 * FUZZ)]
        table.agrees(taps, replace(position, previous=replace(passed, bock_rounds=rounds)), in_words=False)


def test_the_judge_of_these_tests_scores_as_a_sent_form_does(pub):
    random, position = Random(1), pub.empty.upcoming
    all_taps = [any_skat_taps(random, position.present, True) for _deal in range(400)]
    all_taps = [{name: str(value) for name, value in taps.items()} for taps in all_taps]
    for taps, found in zip(all_taps, pub.look_up(all_taps, position), strict=True):
        data = QueryDict(mutable=True)
        data.update(taps)
        form, totals = (
            DEAL_FORMS["skat"](data, position=position, rules=pub.empty.rules, words=pub.words),
            None,
        )
        if form.is_valid():
            with form.showing_refusals():
                totals = score_record(pub.record | {"deals": [form.deal()]}).totals
        assert totals == (found["figures"].get("total", [0] * 4) if "figures" in found else None), taps


@pytest.mark.parametrize("payment", ["winner", "zero-sum", "penalty"])
def test_page_one_by_counts(scripts, payment):
    rules = {"payment": payment}
    Table(scripts, "page-one", 3, rules).agrees(
        every(left_1=["", *range(13)], left_2=[0, 12], left_3=["", 0, 3], more_3=["", *range(54)]),
        in_words=False,
    )
    Table(scripts, "page-one", 2, rules).agrees(every(left_1=[0, 1], left_2=["", 0, 1], more_2=["", 52]))
    random = Random(payment)
    for table in (Table(scripts, "page-one", 8, rules), Table(scripts, "page-one", 5, rules, CHANGED)):
        seats = table.positions[0].present
        hands = [{f"left_{seat}": random.randrange(13) for seat in seats} for _deal in range(500 * FUZZ)]
        table.agrees(hands, in_words=False)


@pytest.mark.parametrize("game", ["imohori", "only-one"])
def test_every_finishing_order(scripts, game):
    four = Table(scripts, game, 5, {}, CHANGED)
    four.agrees(every(**{f"place_{place}": ["", 1, 3, 4, 5] for place in range(1, 5)}), in_words=False)
    orders = Random(8).sample(list(permutations(range(1, 9), 7)), 500 * FUZZ)
    Table(scripts, game, 8, {}).agrees(
        {f"place_{n}": seat for n, seat in enumerate(each, 1)} for each in orders
    )


@pytest.mark.parametrize(
    ("game", "rules", "between"),
    [
        ("skat", {}, [None, None]),
        ("skat", {"target": 501}, [None, 501]),
        ("skat", {"preset": "pub", "bierlachs": True, "target": 301}, [-301, None]),
        ("page-one", {}, [None, 20]),
        ("page-one", {"payment": "penalty"}, [-20, None]),
    ],
)
def test_where_a_list_ends(scripts, game, rules, between):
    assert Table(scripts, game, 3, rules).tables["between"] == between


@pytest.mark.parametrize(
    ("game", "rules"), [("casino", {}), ("seven-bridge", {}), ("page-one", {"values": "pips"})]
)
def test_hands_of_cards_are_not_tabled(scripts, game, rules):
    table = Table(scripts, game, 3, rules)
    assert table.look_up([{}], table.positions[0]) == [None]

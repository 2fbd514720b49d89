"""Skat's tables. What depends on neither rules nor seats is worked out once, at a table of three."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from scorekeeper.engines.deals import Position, ScoredDeal
from scorekeeper.engines.options import Rules
from scorekeeper.engines.phrases import Joined, Text, joined
from scorekeeper.engines.skat.contracts import BASES, BIDS, CONTRACTS, LEVELS, Contract, Level, most_matadors
from scorekeeper.engines.skat.explanations import explain_value
from scorekeeper.engines.skat.forfeits import within_reach
from scorekeeper.engines.skat.game import Skat
from scorekeeper.engines.skat.outcomes import ALL_POINTS, ALL_TRICKS, RICHEST_SKAT, SIDES
from scorekeeper.engines.skat.pub import MAX_BOCK, MAX_PUSHES
from scorekeeper.engines.skat.rules import SkatRules
from scorekeeper.engines.skat.scoring import SkatDeal
from scorekeeper.sheets.actions.entry.skat import SkatDealForm
from scorekeeper.sheets.actions.entry.tables.steps import (
    OTHER,
    Answer,
    Axis,
    Judge,
    Kinds,
    Step,
    Taps,
    figures_of,
    growth,
    noted,
    only_checks,
    quoted_as,
    step,
    switch,
    tapped,
)

SKAT = Skat()
_AT_THREE = Position(number=1, round=1, seats=3, present=(1, 2, 3), dealer=3, playing=(1, 2, 3))
_POINTS = range(ALL_POINTS + 1)
_IN_A_GAME, _IN_A_RAMSCH = {"kind": "game"}, {"kind": "ramsch"}
_LOST = {"declarer": "1", "contract": "grand", "matadors": "1", "won": "no"}
# Any count of the cards goes with it.
_THROWN_IN = {"declarer": "1", "contract": "null", "resigned": "declarer"}
_RAMSCH = {"declarer": "ramsch"}
_ENDINGS = {"won": {"won": "yes"}, "lost": {"won": "no"}, "split": {"won": "", "card_points": "60"}}
_BOCKS = Axis("bocks", {str(count): {"bock": str(count)} for count in range(MAX_BOCK + 1)})

# Of a ramsch: which of the three who play, in the order of their seats.
_LOSERS = noted("losers", ["1", "2", "3", "12", "13", "23", "123"])


class _SkatJudge(Judge):
    def __init__(self, rules: Rules, position: Position) -> None:
        super().__init__(SKAT, SkatDealForm, rules, position)

    def score(self, taps: Taps) -> SkatDeal:
        scored = super().score(taps)
        assert isinstance(scored, SkatDeal)
        return scored


def _judge_at_three() -> _SkatJudge:
    return _SkatJudge(SKAT.read_rules({"preset": "pub", "bock_after": ["split"]}), _AT_THREE)


def bocks_after(scored: ScoredDeal) -> list[int]:
    """How many bocks lie on each of the deals that follow."""
    rounds = scored.bock_rounds if isinstance(scored, SkatDeal) else ()
    return [sum(left > ahead for left in rounds) for ahead in range(max(rounds, default=0))]


def skat_steps(rules: Rules, places: Mapping[str, Position]) -> list[Step]:
    assert isinstance(rules, SkatRules)
    table = _Table(rules, places)
    ramsch = [*table.ramsch_seats(), *_ramsch_points(), *table.ramsch_figures()] if rules.pub else []
    return [*_opening(), *table.game_seats(), *_game_value(), *table.game_figures(), *ramsch]


@cache
def _opening() -> list[Step]:
    judge = _judge_at_three()

    def kind(taps: Taps) -> Answer:
        return {"gives": {"kind": taps["declarer"] if taps["declarer"] in ("passed", "ramsch") else "game"}}

    def bocks(taps: Taps) -> Answer:
        before = replace(judge.score(_LOST), bock_rounds=(1,) * int(taps["running"]))
        judge.position = replace(_AT_THREE, previous=before)
        return {"gives": {"bocks": judge.score(taps | {"declarer": "passed"}).bock}}

    running = noted("running", range(MAX_BOCK)).examples
    return [
        step([tapped("declarer", ["passed", "ramsch"], 1)], kind),
        step(
            [
                Axis("running", {**running, OTHER: {"running": str(MAX_BOCK)}}),
                tapped("bock", range(MAX_BOCK + 1), MAX_BOCK + 1),
            ],
            bocks,
            quoting={"value": "{bock}"},
        ),
    ]


@cache
def _game_value() -> list[Step]:
    """From the taps of a game to its entry in the list, as `amount`."""
    value = _GameValue()
    return [*value.announcement(), *value.count(), *value.verdict(), *value.entry()]


class _GameValue:
    def __init__(self) -> None:
        self.judge = _judge_at_three()
        self.games, self.terms = Kinds("game"), Kinds("terms")
        self.counts, self.tallies, self.stops = Kinds("count"), Kinds("tally"), Kinds("stop")
        self.contracts: dict[str, Contract] = {}
        # What an explanation says after the game's value, by its English words.
        self.stories: dict[str, Text] = {}

    def announcement(self) -> list[Step]:
        def game(taps: Taps) -> Answer:
            contract = self.judge.score(_LOST | taps).contract
            assert contract
            kind = self.games.of(contract, taps)
            taps["game"] = kind["game"]
            self.contracts[kind["game"]] = contract
            return {"gives": kind | {"is_hand": "on" * contract.hand}}

        @cache
        def values(number: str) -> list[int]:
            return [self.contracts[number].value(level) for level in Level]

        @cache
        def reach(number: str) -> list[bool]:
            return [within_reach(level, self.contracts[number]) for level in Level]

        def terms(taps: Taps) -> Answer:
            contract, bid = self.contracts[taps["game"]], int(taps["bid"] or 0)
            if contract.is_null:
                self.judge.score(_LOST | taps)
                return {"gives": self.terms.of("null", taps)}
            too_low = sum(value < bid for value in values(taps["game"]))
            needed = max(too_low, contract.announced)
            can_reach = too_low > contract.announced and reach(taps["game"])[needed : needed + 1] == [True]
            marks = (contract.announced, contract.matadors < 0, max(too_low, contract.announced), can_reach)
            return {"gives": self.terms.of(marks, taps)}

        most = most_matadors("clubs")
        fields = [
            tapped("contract", CONTRACTS),
            switch("hand"),
            switch("ouvert"),
            tapped("announced", LEVELS),
            tapped("matadors", filter(None, range(-most, most + 1))),
        ]
        return [
            step(fields, game, when=_IN_A_GAME),
            step([self.games.axis, tapped("bid", BIDS)], terms, when=_IN_A_GAME, quoting={"bid": "{bid}"}),
        ]

    def count(self) -> list[Step]:
        def points(taps: Taps) -> Answer:
            if not any(taps.values()):
                return {"gives": self.counts.of(None, {})} if "defender_points" in taps else {}
            scored = self.judge.score({**_LOST, "won": "", "tricks": "5", **taps})
            outcome = scored.outcome
            assert outcome
            own = outcome.card_points or 0
            marks = (
                outcome.ahead,
                outcome.level,
                own in (0, ALL_POINTS),
                own <= RICHEST_SKAT,
                scored.bock_rounds,
            )
            return {"gives": self.counts.of(marks, taps) | {"points": own}}

        def tally(taps: Taps) -> Answer:
            self.judge.score(_THROWN_IN | taps)
            tricks = taps["tricks"] if taps["tricks"] in ("", "0", str(ALL_TRICKS)) else "some"
            return {
                "gives": self.tallies.of((taps.get("card_points"), taps.get("defender_points"), tricks), taps)
            }

        def stop(taps: Taps) -> Answer:
            self.judge.score(_LOST | taps)
            return {"gives": self.stops.of((taps["resigned"], taps["revoked"]), taps)}

        both = "card_points+defender_points"
        return [
            *(
                step(
                    [tapped(side, _POINTS, ALL_POINTS + 1)],
                    points,
                    when=_IN_A_GAME,
                    quoting={"value": f"{{{side}}}"},
                )
                for side in ("defender_points", "card_points")
            ),
            step(
                [
                    tapped("card_points", [], 60),
                    tapped("defender_points", [], 60),
                    Axis(both, {str(ALL_POINTS): {}, OTHER: {"short": "yes"}}),
                ],
                only_checks(lambda taps: self.judge.score(_THROWN_IN | _off_by_ten(taps))),
                when=_IN_A_GAME,
                quoting={"declarer": "{card_points}", "defenders": "{defender_points}", "sum": f"{{{both}}}"},
            ),
            step(
                [self.counts.axis, tapped("tricks", range(ALL_TRICKS + 1), ALL_TRICKS + 1)],
                tally,
                when=_IN_A_GAME,
                quoting={"value": "{tricks}", "points": "{points}"},
            ),
            step(
                [tapped("resigned", SIDES), tapped("revoked", (1, 2)).read_from("revoker"), _revoke_trick()],
                stop,
                when=_IN_A_GAME,
                quoting={"value": "{revoke_trick}"},
            ),
        ]

    def verdict(self) -> list[Step]:
        told = {"player": "{name:revoked}", "bid": "{bid}", "points": "{points}", "entry": "−{amount}"}

        def verdict(taps: Taps) -> Answer:
            scored = self.judge.score({"declarer": "1", **taps})
            contract, outcome = scored.contract, scored.outcome
            assert contract
            assert outcome
            ending = "won" if scored.won else "split" if scored.bock_rounds else "lost"
            level, overbid = outcome.counted_level(contract), outcome.overbid(contract)
            story = _clauses(scored, slice(1, -1 if overbid else None), **told)
            words = story.render()
            self.stories[words] = story
            gives = {
                "ending": ending,
                "sign": "" if scored.won else "−",
                "counted": int(level),
                "overbid": "yes" * overbid,
                "story": list(self.stories).index(words),
            }
            return {"gives": gives, "times": 1 if overbid else abs(scored.value) // contract.value(level)}

        axes = [
            self.terms.axis,
            self.stops.axis,
            self.tallies.axis,
            tapped("won", ["yes", "no"]),
            tapped("level", LEVELS),
        ]
        return [step(axes, verdict, when=_IN_A_GAME, quoting={"points": "{points}", "tricks": "{tricks}"})]

    def entry(self) -> list[Step]:
        stories = list(self.stories.values())

        def worth(taps: Taps) -> Answer:
            contract, level = self.contracts[taps["game"]], Level(int(taps["counted"]))
            return {"times": contract.value(level), "says": explain_value(contract, level)}

        def overbid(taps: Taps) -> Answer:
            scored = self.judge.score(_LOST | taps)
            return {"gives": {"amount": -scored.value}, "says": _clauses(scored, slice(-1, None))}

        def doublings(taps: Taps) -> Answer:
            scored = self.judge.score(_LOST | taps)
            says = _clauses(scored, slice(2, None), entry="{sign}{amount}")
            return {"times": scored.value // self.judge.score(_LOST).value, "says": says}

        trump_games = tapped("contract", BASES)
        return [
            step([self.games.axis, noted("counted", map(int, Level))], worth, when=_IN_A_GAME),
            step(
                [noted("story", range(len(stories)))],
                lambda taps: {"says": stories[int(taps["story"])]},
                when=_IN_A_GAME,
            ),
            step([trump_games, tapped("bid", BIDS)], overbid, when={"overbid": "yes"}),
            step([_BOCKS, switch("kontra"), switch("re")], doublings, when=_IN_A_GAME),
        ]


def _clauses(scored: SkatDeal, which: slice, **values: str) -> Text:
    assert isinstance(scored.explanation, Joined)
    return quoted_as(joined(scored.explanation.parts[which], scored.explanation.separator), values)


def _off_by_ten(taps: Taps) -> Taps:
    return taps | {"card_points": "50"} if "short" in taps and taps["card_points"] else taps


def _revoke_trick() -> Axis:
    return tapped("revoke_trick", range(1, ALL_TRICKS), ALL_TRICKS)


@cache
def _ramsch_points() -> list[Step]:
    """From the piles, by whichever seats are `first`, `second` and `third`, to the entry as `amount`."""
    judge = _judge_at_three()
    lost = _RAMSCH | {"taken_1": "100"}
    in_piles, in_three = {"counting": "piles"}, {"piles": "three"}
    has_jungfrau = tapped("jungfrau", [], 3)

    def pile(taps: Taps) -> Answer:
        rest = max(0, ALL_POINTS - int(taps["taken_1"] or 0))
        judge.score(_RAMSCH | {"taken_1": taps["taken_1"] or "0", "taken_2": str(rest), "taken_3": "0"})
        return {}

    def lone_loser(taps: Taps) -> Answer:
        says = _clauses(judge.score(_RAMSCH | taps), slice(1), players="{name:first}", points="{amount}")
        return {"times": int(taps["taken_1"]), "says": says}

    def three_piles(taps: Taps) -> Answer | None:
        rest = ALL_POINTS - int(taps["taken_1"]) - int(taps["taken_2"])
        if rest < 0:
            return None
        scored = judge.score(_RAMSCH | taps | {"taken_3": str(rest)})
        losers = "".join(str(seat) for seat, points in enumerate(scored.points, 1) if points)
        return {"gives": {"losers": losers}, "times": -scored.value}

    def doublings(taps: Taps) -> Answer:
        scored = judge.score(lost | taps)
        says = _clauses(scored, slice(1, None), entry="−{amount}")
        return {"times": scored.value // judge.score(lost).value, "says": says}

    def march(taps: Taps) -> Answer:
        scored = judge.score(_RAMSCH | taps | {"durchmarsch": "1"})
        return {"times": scored.value, "says": _clauses(scored, slice(None), player="{name:durchmarsch}")}

    def name_losers(taps: Taps) -> Answer:
        names = ", ".join(f"{{name:{roles[int(each) - 1]}}}" for each in taps["losers"])
        return {"says": _clauses(judge.score(lost), slice(1), players=names, points="{amount}")}

    roles = ("first", "second", "third")
    piles = [f"taken:{role}" for role in roles]
    sums = {str(ALL_POINTS): {"taken_3": "0"}, OTHER: {"taken_3": "2"}}
    return [
        step(
            [tapped("revoked", [], 1), _revoke_trick()],
            only_checks(lambda taps: judge.score(lost | taps)),
            when=_IN_A_RAMSCH,
            quoting={"value": "{revoke_trick}"},
        ),
        *(
            step(
                [tapped("taken_1", _POINTS, ALL_POINTS + 1).read_from(f"taken:{role}")],
                pile,
                when=in_piles,
                quoting={"label": f"{{name:{role}}}", "value": f"{{taken:{role}}}"},
                field=f"taken_{{{role}}}",
            )
            for role in roles
        ),
        step(
            [Axis("+".join(piles), sums)],
            only_checks(lambda taps: judge.score(lost | {"taken_2": "20"} | taps)),
            when=in_three,
            quoting={"piles": " + ".join(f"{{{each}}}" for each in piles), "sum": f"{{{'+'.join(piles)}}}"},
            field="taken_{first}",
        ),
        step(
            [has_jungfrau, noted("taken_1", _POINTS).read_from(piles[0])],
            lone_loser,
            when={"piles": "one"},
            quoting={"points": "{taken:first}"},
            field="taken_{first}",
        ),
        step(
            [noted(f"taken_{seat}", _POINTS).read_from(piles[seat - 1]) for seat in (1, 2)],
            three_piles,
            when=in_three,
        ),
        step([_LOSERS], name_losers, when=in_three),
        step(
            [Axis("taken:jungfrau", {"": {}, "0": {}, OTHER: {"jungfrau": "1"}})],
            only_checks(lambda taps: judge.score(lost | taps)),
            when=in_piles,
            quoting={"player": "{name:jungfrau}", "points": "{taken:jungfrau}"},
        ),
        step([_BOCKS, has_jungfrau, tapped("pushes", range(1, MAX_PUSHES + 1))], doublings, when=in_piles),
        step([_BOCKS], march, when={"counting": "march"}),
    ]


class _Table:
    """The steps that depend on the rules, or on who sits where."""

    def __init__(self, rules: SkatRules, places: Mapping[str, Position]) -> None:
        self.rules = rules
        uncapped = replace(rules, ramsch_cap=None)
        self.judges = {name: _SkatJudge(uncapped, position) for name, position in places.items()}
        self.places = noted("place", places)
        self.seats = range(1, max(position.seats for position in places.values()) + 1)

    def _score(self, taps: Taps) -> SkatDeal:
        return self.judges[taps["place"]].score(taps)

    def _playing(self, taps: Taps) -> list[int]:
        return sorted(self.judges[taps["place"]].position.playing)

    def _growth(self, small: SkatDeal, large: SkatDeal) -> Answer:
        return growth(figures_of(SKAT, small), figures_of(SKAT, large), abs(small.value))

    def game_seats(self) -> list[Step]:
        def revoker(taps: Taps) -> Answer:
            self._score(_LOST | taps)
            return {
                "gives": {"revoker": taps["revoked"] and (1 if taps["revoked"] == taps["declarer"] else 2)}
            }

        axes = [self.places, tapped("declarer", self.seats), tapped("revoked", self.seats)]
        return [step(axes, revoker, when=_IN_A_GAME)]

    def game_figures(self) -> list[Step]:
        endings = Axis("ending", _ENDINGS)

        def figures(taps: Taps) -> Answer:
            # A grand with 3 is worth twice a grand with 1.
            return self._growth(self._score(_LOST | taps), self._score(_LOST | taps | {"matadors": "3"}))

        def bock_rounds(taps: Taps) -> Answer:
            scored = self._score(_LOST | taps | {"declarer": str(self._playing(taps)[0])})
            return {"once": {"bocks": bocks_after(scored)}} if scored.bock_rounds else {}

        steps = [step([self.places, noted("declarer", self.seats), endings], figures, when=_IN_A_GAME)]
        if self.rules.bock_after:
            game = [tapped("contract", ["grand"], "clubs"), switch("hand").read_from("is_hand")]
            axes = [self.places, *game, endings, switch("kontra"), switch("re")]
            steps.append(step(axes, bock_rounds, when=_IN_A_GAME))
        return steps

    def ramsch_seats(self) -> list[Step]:
        most = max(len(judge.position.present) for judge in self.judges.values())

        def company(taps: Taps) -> Answer:
            present = sorted(self.judges[taps["place"]].position.present)
            gives: dict[str, Any] = {f"seat_{index}": seat for index, seat in enumerate(present)}
            return {"gives": gives | {"counting": "march" if taps["durchmarsch"] else "piles"}}

        def counted(taps: Taps) -> Answer:
            present = sorted(self.judges[taps["place"]].position.present)
            seats = [seat for index, seat in enumerate(present) if taps[f"box_{index}"]]
            self._score(taps | _RAMSCH | {f"taken_{seat}": "40" if seats[1:] else "100" for seat in seats})
            roles = dict(zip(("first", "second", "third"), seats, strict=False))
            return {"gives": roles | {"piles": "three" if seats[1:] else "one"}}

        def plays(taps: Taps) -> object:
            loser = next(seat for seat in self._playing(taps) if str(seat) != taps.get("jungfrau"))
            return self._score(taps | _RAMSCH | {f"taken_{loser}": "100"})

        boxes = [tapped(f"box_{index}", [], 1).read_from(f"taken:seat_{index}") for index in range(most)]
        return [
            step([self.places, tapped("durchmarsch", [], 1)], company, when=_IN_A_RAMSCH),
            step([self.places, *boxes], counted, when={"counting": "piles"}),
            step(
                [self.places, tapped("jungfrau", self.seats)], only_checks(plays), when={"counting": "piles"}
            ),
            step([self.places, tapped("revoked", self.seats)], only_checks(plays), when=_IN_A_RAMSCH),
        ]

    def ramsch_figures(self) -> list[Step]:
        def doubled(taps: Taps) -> Answer:
            return self._growth(self._score(taps | _RAMSCH), self._score(taps | _RAMSCH | {"bock": "1"}))

        def shared(taps: Taps) -> Answer:
            share = str(ALL_POINTS // len(taps["losers"]))
            seats = enumerate(self._playing(taps), 1)
            return doubled(
                taps | {f"taken_{seat}": share if str(n) in taps["losers"] else "0" for n, seat in seats}
            )

        return [
            *self._cap(),
            step([self.places, noted("durchmarsch", self.seats)], doubled, when={"counting": "march"}),
            step(
                [self.places, noted("first", self.seats)],
                lambda taps: doubled(taps | {f"taken_{taps['first']}": "100"}),
                when={"piles": "one"},
            ),
            step([self.places, _LOSERS], shared, when={"piles": "three"}),
        ]

    def _cap(self) -> list[Step]:
        """Lists the amounts that stand. Any other becomes what the engine makes of the dearest ramsch."""
        if self.rules.ramsch_cap is None:
            return []
        dearest = {
            "taken_1": str(ALL_POINTS),
            "jungfrau": "2",
            "pushes": str(MAX_PUSHES),
            "bock": str(MAX_BOCK),
        }
        scored = _SkatJudge(self.rules, _AT_THREE).score(_RAMSCH | dearest)
        most = -scored.value
        amounts = {points << doublings for points in _POINTS for doublings in range(most.bit_length())}
        standing: dict[str, Taps] = {str(amount): {} for amount in sorted(amounts) if amount <= most}
        capped = {"gives": {"amount": most}, "says": _clauses(scored, slice(-1, None))}
        axis = Axis("amount", {**standing, OTHER: dearest})
        return [step([axis], lambda taps: capped if taps else {}, when={"counting": "piles"})]

"""The value of a game, which depends on neither rules nor seats."""

from functools import cache

from scorekeeper.engines.phrases import Text
from scorekeeper.engines.skat.contracts import BASES, BIDS, CONTRACTS, LEVELS, Contract, Level, most_matadors
from scorekeeper.engines.skat.explanations import explain_value
from scorekeeper.engines.skat.forfeits import within_reach
from scorekeeper.engines.skat.outcomes import ALL_POINTS, ALL_TRICKS, RICHEST_SKAT, SIDES
from scorekeeper.sheets.actions.entry.tables.skat.judge import (
    BOCKS,
    IN_A_GAME,
    LOST,
    POINTS,
    clauses,
    judge_at_three,
    revoke_trick,
)
from scorekeeper.sheets.actions.entry.tables.steps import (
    OTHER,
    Answer,
    Axis,
    Kinds,
    Step,
    Taps,
    noted,
    only_checks,
    step,
    switch,
    tapped,
)

# Any count of the cards goes with it.
_THROWN_IN = {"declarer": "1", "contract": "null", "resigned": "declarer"}


@cache
def game_value() -> list[Step]:
    """From the taps of a game to its entry in the list, as `amount`."""
    value = _GameValue()
    return [*value.announcement(), *value.count(), *value.verdict(), *value.entry()]


class _GameValue:
    def __init__(self) -> None:
        self.judge = judge_at_three()
        self.games, self.terms = Kinds("game"), Kinds("terms")
        self.counts, self.tallies, self.stops = Kinds("count"), Kinds("tally"), Kinds("stop")
        self.contracts: dict[str, Contract] = {}
        # What an explanation says after the game's value, by its English words.
        self.stories: dict[str, Text] = {}

    def announcement(self) -> list[Step]:
        def game(taps: Taps) -> Answer:
            contract = self.judge.score(LOST | taps).contract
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
                self.judge.score(LOST | taps)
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
            step(fields, game, when=IN_A_GAME),
            step([self.games.axis, tapped("bid", BIDS)], terms, when=IN_A_GAME, quoting={"bid": "{bid}"}),
        ]

    def count(self) -> list[Step]:
        def points(taps: Taps) -> Answer:
            if not any(taps.values()):
                return {"gives": self.counts.of(None, {})} if "defender_points" in taps else {}
            scored = self.judge.score({**LOST, "won": "", "tricks": "5", **taps})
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
            self.judge.score(LOST | taps)
            return {"gives": self.stops.of((taps["resigned"], taps["revoked"]), taps)}

        both = "card_points+defender_points"
        return [
            *(
                step(
                    [tapped(side, POINTS, ALL_POINTS + 1)],
                    points,
                    when=IN_A_GAME,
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
                when=IN_A_GAME,
                quoting={"declarer": "{card_points}", "defenders": "{defender_points}", "sum": f"{{{both}}}"},
            ),
            step(
                [self.counts.axis, tapped("tricks", range(ALL_TRICKS + 1), ALL_TRICKS + 1)],
                tally,
                when=IN_A_GAME,
                quoting={"value": "{tricks}", "points": "{points}"},
            ),
            step(
                [tapped("resigned", SIDES), tapped("revoked", (1, 2)).read_from("revoker"), revoke_trick()],
                stop,
                when=IN_A_GAME,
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
            story = clauses(scored, slice(1, -1 if overbid else None), **told)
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
        return [step(axes, verdict, when=IN_A_GAME, quoting={"points": "{points}", "tricks": "{tricks}"})]

    def entry(self) -> list[Step]:
        stories = list(self.stories.values())

        def worth(taps: Taps) -> Answer:
            contract, level = self.contracts[taps["game"]], Level(int(taps["counted"]))
            return {"times": contract.value(level), "says": explain_value(contract, level)}

        def overbid(taps: Taps) -> Answer:
            scored = self.judge.score(LOST | taps)
            return {"gives": {"amount": -scored.value}, "says": clauses(scored, slice(-1, None))}

        def doublings(taps: Taps) -> Answer:
            scored = self.judge.score(LOST | taps)
            says = clauses(scored, slice(2, None), entry="{sign}{amount}")
            return {"times": scored.value // self.judge.score(LOST).value, "says": says}

        trump_games = tapped("contract", BASES)
        return [
            step([self.games.axis, noted("counted", map(int, Level))], worth, when=IN_A_GAME),
            step(
                [noted("story", range(len(stories)))],
                lambda taps: {"says": stories[int(taps["story"])]},
                when=IN_A_GAME,
            ),
            step([trump_games, tapped("bid", BIDS)], overbid, when={"overbid": "yes"}),
            step([BOCKS, switch("kontra"), switch("re")], doublings, when=IN_A_GAME),
        ]


def _off_by_ten(taps: Taps) -> Taps:
    return taps | {"card_points": "50"} if "short" in taps and taps["card_points"] else taps

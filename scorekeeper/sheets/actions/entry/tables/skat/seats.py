"""Whose columns a deal changes, at one table and by its rules."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scorekeeper.engines.deals import Position
from scorekeeper.engines.skat.outcomes import ALL_POINTS
from scorekeeper.engines.skat.pub import MAX_BOCK, MAX_PUSHES
from scorekeeper.engines.skat.rules import SkatRules
from scorekeeper.engines.skat.scoring import SkatDeal
from scorekeeper.sheets.actions.entry.tables.skat.judge import (
    AT_THREE,
    IN_A_GAME,
    IN_A_RAMSCH,
    LOSERS,
    LOST,
    POINTS,
    RAMSCH,
    SKAT,
    SkatJudge,
    bocks_after,
    clauses,
)
from scorekeeper.sheets.actions.entry.tables.steps import (
    OTHER,
    Answer,
    Axis,
    Step,
    Taps,
    figures_of,
    growth,
    noted,
    only_checks,
    step,
    switch,
    tapped,
)

_ENDINGS = {"won": {"won": "yes"}, "lost": {"won": "no"}, "split": {"won": "", "card_points": "60"}}


class Table:
    """The steps that depend on the rules, or on who sits where."""

    def __init__(self, rules: SkatRules, places: Mapping[str, Position]) -> None:
        self.rules = rules
        uncapped = replace(rules, ramsch_cap=None)
        self.judges = {name: SkatJudge(uncapped, position) for name, position in places.items()}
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
            self._score(LOST | taps)
            return {
                "gives": {"revoker": taps["revoked"] and (1 if taps["revoked"] == taps["declarer"] else 2)}
            }

        axes = [self.places, tapped("declarer", self.seats), tapped("revoked", self.seats)]
        return [step(axes, revoker, when=IN_A_GAME)]

    def game_figures(self) -> list[Step]:
        endings = Axis("ending", _ENDINGS)

        def figures(taps: Taps) -> Answer:
            # A grand with 3 is worth twice a grand with 1.
            return self._growth(self._score(LOST | taps), self._score(LOST | taps | {"matadors": "3"}))

        def bock_rounds(taps: Taps) -> Answer:
            scored = self._score(LOST | taps | {"declarer": str(self._playing(taps)[0])})
            return {"once": {"bocks": bocks_after(scored)}} if scored.bock_rounds else {}

        steps = [step([self.places, noted("declarer", self.seats), endings], figures, when=IN_A_GAME)]
        if self.rules.bock_after:
            game = [tapped("contract", ["grand"], "clubs"), switch("hand").read_from("is_hand")]
            axes = [self.places, *game, endings, switch("kontra"), switch("re")]
            steps.append(step(axes, bock_rounds, when=IN_A_GAME))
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
            self._score(taps | RAMSCH | {f"taken_{seat}": "40" if seats[1:] else "100" for seat in seats})
            roles = dict(zip(("first", "second", "third"), seats, strict=False))
            return {"gives": roles | {"piles": "three" if seats[1:] else "one"}}

        def plays(taps: Taps) -> object:
            loser = next(seat for seat in self._playing(taps) if str(seat) != taps.get("jungfrau"))
            return self._score(taps | RAMSCH | {f"taken_{loser}": "100"})

        boxes = [tapped(f"box_{index}", [], 1).read_from(f"taken:seat_{index}") for index in range(most)]
        return [
            step([self.places, tapped("durchmarsch", [], 1)], company, when=IN_A_RAMSCH),
            step([self.places, *boxes], counted, when={"counting": "piles"}),
            step(
                [self.places, tapped("jungfrau", self.seats)], only_checks(plays), when={"counting": "piles"}
            ),
            step([self.places, tapped("revoked", self.seats)], only_checks(plays), when=IN_A_RAMSCH),
        ]

    def ramsch_figures(self) -> list[Step]:
        def doubled(taps: Taps) -> Answer:
            return self._growth(self._score(taps | RAMSCH), self._score(taps | RAMSCH | {"bock": "1"}))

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
            step([self.places, LOSERS], shared, when={"piles": "three"}),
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
        scored = SkatJudge(self.rules, AT_THREE).score(RAMSCH | dearest)
        most = -scored.value
        amounts = {points << doublings for points in POINTS for doublings in range(most.bit_length())}
        standing: dict[str, Taps] = {str(amount): {} for amount in sorted(amounts) if amount <= most}
        capped = {"gives": {"amount": most}, "says": clauses(scored, slice(-1, None))}
        axis = Axis("amount", {**standing, OTHER: dearest})
        return [step([axis], lambda taps: capped if taps else {}, when={"counting": "piles"})]

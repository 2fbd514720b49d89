"""Skat's tables. What depends on neither rules nor seats is worked out once, at a table of three."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from scorekeeper.engines.deals import Position
from scorekeeper.engines.options import Rules
from scorekeeper.engines.skat.pub import MAX_BOCK
from scorekeeper.engines.skat.rules import SkatRules
from scorekeeper.sheets.actions.entry.tables.skat.judge import AT_THREE, LOST, judge_at_three
from scorekeeper.sheets.actions.entry.tables.skat.ramsch import ramsch_points
from scorekeeper.sheets.actions.entry.tables.skat.seats import Table
from scorekeeper.sheets.actions.entry.tables.skat.value import game_value
from scorekeeper.sheets.actions.entry.tables.steps import (
    OTHER,
    Answer,
    Axis,
    Step,
    Taps,
    noted,
    step,
    tapped,
)


def skat_steps(rules: Rules, places: Mapping[str, Position]) -> list[Step]:
    assert isinstance(rules, SkatRules)
    table = Table(rules, places)
    ramsch = [*table.ramsch_seats(), *ramsch_points(), *table.ramsch_figures()] if rules.pub else []
    return [*_opening(), *table.game_seats(), *game_value(), *table.game_figures(), *ramsch]


@cache
def _opening() -> list[Step]:
    judge = judge_at_three()

    def kind(taps: Taps) -> Answer:
        return {"gives": {"kind": taps["declarer"] if taps["declarer"] in ("passed", "ramsch") else "game"}}

    def bocks(taps: Taps) -> Answer:
        before = replace(judge.score(LOST), bock_rounds=(1,) * int(taps["running"]))
        judge.position = replace(AT_THREE, previous=before)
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

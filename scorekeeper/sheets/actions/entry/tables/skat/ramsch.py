"""The points of a ramsch, which depend on neither rules nor seats."""

from functools import cache

from scorekeeper.engines.skat.outcomes import ALL_POINTS
from scorekeeper.engines.skat.pub import MAX_PUSHES
from scorekeeper.sheets.actions.entry.tables.skat.judge import (
    BOCKS,
    IN_A_RAMSCH,
    LOSERS,
    POINTS,
    RAMSCH,
    clauses,
    judge_at_three,
    revoke_trick,
)
from scorekeeper.sheets.actions.entry.tables.steps import (
    OTHER,
    Answer,
    Axis,
    Step,
    Taps,
    noted,
    only_checks,
    step,
    tapped,
)


@cache
def ramsch_points() -> list[Step]:
    """From the piles, by whichever seats are `first`, `second` and `third`, to the entry as `amount`."""
    judge = judge_at_three()
    lost = RAMSCH | {"taken_1": "100"}
    in_piles, in_three = {"counting": "piles"}, {"piles": "three"}
    has_jungfrau = tapped("jungfrau", [], 3)

    def pile(taps: Taps) -> Answer:
        rest = max(0, ALL_POINTS - int(taps["taken_1"] or 0))
        judge.score(RAMSCH | {"taken_1": taps["taken_1"] or "0", "taken_2": str(rest), "taken_3": "0"})
        return {}

    def lone_loser(taps: Taps) -> Answer:
        says = clauses(judge.score(RAMSCH | taps), slice(1), players="{name:first}", points="{amount}")
        return {"times": int(taps["taken_1"]), "says": says}

    def three_piles(taps: Taps) -> Answer | None:
        rest = ALL_POINTS - int(taps["taken_1"]) - int(taps["taken_2"])
        if rest < 0:
            return None
        scored = judge.score(RAMSCH | taps | {"taken_3": str(rest)})
        losers = "".join(str(seat) for seat, points in enumerate(scored.points, 1) if points)
        return {"gives": {"losers": losers}, "times": -scored.value}

    def doublings(taps: Taps) -> Answer:
        scored = judge.score(lost | taps)
        says = clauses(scored, slice(1, None), entry="−{amount}")
        return {"times": scored.value // judge.score(lost).value, "says": says}

    def march(taps: Taps) -> Answer:
        scored = judge.score(RAMSCH | taps | {"durchmarsch": "1"})
        return {"times": scored.value, "says": clauses(scored, slice(None), player="{name:durchmarsch}")}

    def name_losers(taps: Taps) -> Answer:
        names = ", ".join(f"{{name:{roles[int(each) - 1]}}}" for each in taps["losers"])
        return {"says": clauses(judge.score(lost), slice(1), players=names, points="{amount}")}

    roles = ("first", "second", "third")
    piles = [f"taken:{role}" for role in roles]
    sums = {str(ALL_POINTS): {"taken_3": "0"}, OTHER: {"taken_3": "2"}}
    return [
        step(
            [tapped("revoked", [], 1), revoke_trick()],
            only_checks(lambda taps: judge.score(lost | taps)),
            when=IN_A_RAMSCH,
            quoting={"value": "{revoke_trick}"},
        ),
        *(
            step(
                [tapped("taken_1", POINTS, ALL_POINTS + 1).read_from(f"taken:{role}")],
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
            [has_jungfrau, noted("taken_1", POINTS).read_from(piles[0])],
            lone_loser,
            when={"piles": "one"},
            quoting={"points": "{taken:first}"},
            field="taken_{first}",
        ),
        step(
            [noted(f"taken_{seat}", POINTS).read_from(piles[seat - 1]) for seat in (1, 2)],
            three_piles,
            when=in_three,
        ),
        step([LOSERS], name_losers, when=in_three),
        step(
            [Axis("taken:jungfrau", {"": {}, "0": {}, OTHER: {"jungfrau": "1"}})],
            only_checks(lambda taps: judge.score(lost | taps)),
            when=in_piles,
            quoting={"player": "{name:jungfrau}", "points": "{taken:jungfrau}"},
        ),
        step([BOCKS, has_jungfrau, tapped("pushes", range(1, MAX_PUSHES + 1))], doublings, when=in_piles),
        step([BOCKS], march, when={"counting": "march"}),
    ]

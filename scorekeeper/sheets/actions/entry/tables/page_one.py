"""The tables of the Page One family. A hand that is valued by its cards cannot be tabled."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

from scorekeeper.engines.deals import Position
from scorekeeper.engines.options import Rules
from scorekeeper.engines.page_one.game import Imohori, PageOne
from scorekeeper.engines.page_one.scoring import MOST_LEFT
from scorekeeper.sheets.actions.entry.hands import PageOneDealForm
from scorekeeper.sheets.actions.entry.order import OrderDealForm
from scorekeeper.sheets.actions.entry.tables.steps import (
    OTHER,
    Answer,
    Axis,
    Judge,
    Step,
    Taps,
    figures_of,
    growth,
    noted,
    only_checks,
    step,
    tapped,
)


def _with_everybody(places: Mapping[str, Position]) -> Position:
    position = next(iter(places.values()))
    seats = tuple(range(1, position.seats + 1))
    return replace(position, present=seats, playing=seats)


def count_steps(rules: Rules, places: Mapping[str, Position]) -> list[Step]:
    judge = Judge(PageOne(), PageOneDealForm, rules, _with_everybody(places))
    assert isinstance(judge.form, PageOneDealForm)
    if not judge.form.by_count:
        return []
    seats = judge.position.present

    def left(counts: Mapping[int, object]) -> Taps:
        """One card each, but for these."""
        return {f"more_{seat}": str(counts.get(seat, 1)) for seat in seats}

    def steps_of(seat: int) -> tuple[list[Step], Step]:
        other, count, present = seat % len(seats) + 1, f"count_{seat}", {f"present_{seat}": "yes"}

        def typed(taps: Taps) -> Answer:
            if taps["typed"] not in ("", "0"):
                judge.score(left({other: 0, seat: taps["typed"]}))
            return {"gives": {count: f"{{{'more' if taps['typed'] else 'left'}_{seat}}}"}}

        def goes_out(taps: Taps) -> Answer:
            is_first_out = taps[count] == "0" and not taps["winner"]
            judge.score(left({seat: taps[count], other: int(is_first_out)}))
            return {"gives": {"winner": seat}} if is_first_out else {}

        def figures(taps: Taps) -> Answer:
            if (winner := int(taps["winner"])) == seat:
                return {}
            one, two = (figures_of(judge.game, judge.score(left({winner: 0, seat: n}))) for n in (1, 2))
            return {"gives": {"amount": f"{{{count}}}"}, "each": growth(one, two)["each"]}

        box = {"": "", **{str(each): "0" for each in range(MOST_LEFT + 1)}, OTHER: str(MOST_LEFT + 1)}
        checks = [
            step(
                [Axis(f"more_{seat}", {value: {"typed": example} for value, example in box.items()})],
                typed,
                when=present,
                quoting={"value": f"{{more_{seat}}}"},
            ),
            step(
                [tapped(count, [0], 1), tapped("winner", [], other)],
                goes_out,
                when=present,
                quoting={"first": "{name:winner}", "second": f"{{name_{seat}}}"},
                field=f"left_{seat}",
            ),
        ]
        return checks, step([noted("winner", seats)], figures, when=present)

    each_seat = [steps_of(seat) for seat in seats]
    all_cards = "+".join(f"count_{seat}" for seat in seats)
    sums = {str(each): left({1: 0}) for each in range(MOST_LEFT + 1)}
    too_many = left({1: 0, 2: MOST_LEFT})
    return [
        step(
            [noted("place", places)],
            lambda taps: {"gives": {f"present_{seat}": "yes" for seat in places[taps["place"]].present}},
        ),
        *(check for checks, _figures in each_seat for check in checks),
        step([Axis("winner", {"": left({}), OTHER: left({1: 0})})], only_checks(judge.score)),
        step(
            [Axis(all_cards, {**sums, OTHER: too_many})],
            only_checks(judge.score),
            quoting={"count": f"{{{all_cards}}}"},
        ),
        *(figures for _checks, figures in each_seat),
    ]


def order_steps(rules: Rules, places: Mapping[str, Position]) -> list[Step]:
    companies = {",".join(map(str, position.present)): position for position in places.values()}
    names = {position.present: name for name, position in companies.items()}
    steps = [
        step(
            [noted("place", places)],
            lambda taps: {"gives": {"present": names[places[taps["place"]].present]}},
        )
    ]
    for name, position in companies.items():
        steps += _order_steps(Judge(Imohori(), OrderDealForm, rules, position), {"present": name})
    return steps


def _order_steps(judge: Judge, when: Mapping[str, str]) -> list[Step]:
    seats = judge.position.present
    fields = [f"place_{place}" for place in range(1, len(seats) + 1)]

    def filled_up(taps: Taps) -> Taps:
        rest = (str(seat) for seat in seats if str(seat) not in taps.values())
        return {field: taps[field] if field in taps else next(rest) for field in fields}

    def points(taps: Taps) -> Answer:
        [(field, _seat)] = taps.items()
        order = filled_up(taps)
        scored = judge.score(order)
        seat = int(order[field] or min(set(map(str, seats)) - set(order.values())))
        line = list(judge.position.spread({seat: scored.points[seat - 1]}))
        return {"once": {"total": line, "game_points": line}} if any(line) else {}

    def twice(taps: Taps) -> object:
        return len(set(taps.values())) == 1 and any(taps.values()) and judge.score(filled_up(taps))

    return [
        *(step([tapped(field, seats)], points, when=when) for field in fields),
        *(
            step([tapped(field, seats) for field in pair], only_checks(twice), when=when)
            for pair in combinations(fields, 2)
        ),
    ]

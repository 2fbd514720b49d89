"""Line charts, drawn on the server.

Widths are in percent and heights in pixels, so the plot stretches while its type keeps its size.
A chart needs no script and no style sheet of its own, and so works in an exported folder too.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import count, cycle, groupby

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

Figure = int | Decimal | None

_LEFT, _RIGHT = 14, 95
_TOP, _BOTTOM = 22, 232
_MOST_GRID_STEPS = 5
_MOST_MARKS = 16
# So many letters of the axis' labels fit side by side on the narrowest phone.
_AXIS_LETTERS = 30


@dataclass(frozen=True)
class Pen:
    """Each colour has a contrast of 3 or more on light and on dark paper."""

    colour: str
    dashes: str
    mark: str


_PENS = (
    Pen("#1f8f5a", "none", "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0"),
    Pen("#d2600f", "9 5", "M-4-4h8v8h-8z"),
    Pen("#3580d8", "2 4", "M0-6l5.5 10h-11z"),
    Pen("#c4519e", "12 4 2 4", "M0-6l6 6-6 6-6-6z"),
    Pen("#9a8200", "5 3", "M0 6l5.5-10h-11z"),
    Pen("#8a6fdc", "18 5", "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z"),
    Pen("#dd4a4a", "8 3 2 3 2 3", "M-5-5h10l-10 10h10z"),
    Pen("#7b827e", "2 8", "M-2-6h4v12h-4z"),
)
MOST_LINES = len(_PENS)


def _round_steps() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def grid(low: float, high: float, *, places: bool = False) -> list[int]:
    """Round figures that span the values. Places begin at 1.

    >>> grid(-96, 410), grid(3, 18, places=True), grid(7, 7)
    ([-200, 0, 200, 400, 600], [1, 5, 10, 15, 20], [7, 8])
    """
    low = 1 if places else low
    for step in _round_steps():
        first = math.floor(low / step)
        last = max(math.ceil(high / step), first + 1)
        if last - first <= _MOST_GRID_STEPS:
            break
    figures = [step * index for index in range(first, last + 1)]
    return [1, *figures[1:]] if places else figures


def _labelled(labels: Sequence[object]) -> list[int]:
    """Which labels there is room for: round numbers, or else the first, the last and some between."""
    room = max(2, _AXIS_LETTERS // (max(len(str(label)) for label in labels) + 2))
    if len(labels) <= room:
        return list(range(len(labels)))
    numbers = [label for label in labels if isinstance(label, int)]
    if len(numbers) == len(labels):
        step = next(step for step in _round_steps() if len(labels) <= step * room)
        return [at for at, number in enumerate(numbers) if number % step == 0]
    step = math.ceil((len(labels) - 1) / (room - 1))
    return [*range(0, len(labels) - step, step), len(labels) - 1]


def line_chart(
    title: str,
    axis: str,
    labels: Sequence[object],
    lines: Sequence[tuple[str, Sequence[Figure]]],
    *,
    places: bool = False,
) -> SafeString:
    """A figure with its legend, and its table folded away beneath. Empty if there is nothing to draw.

    `axis` says what the `labels` are, such as "Series". Each line is a name and a figure for each
    label; None leaves a gap. With `places`, 1 is at the top. Past `MOST_LINES`, lines look alike.
    """
    known = [float(figure) for _name, figures in lines for figure in figures if figure is not None]
    if not known:
        return mark_safe("")
    levels = grid(min(known), max(known), places=places)

    def x_of(index: int) -> str:
        share = index / (len(labels) - 1) if len(labels) > 1 else 0.5
        return f"{_LEFT + share * (_RIGHT - _LEFT):.2f}"

    def y_of(figure: int | Decimal) -> str:
        share = (float(figure) - levels[0]) / (levels[-1] - levels[0])
        return f"{_TOP + (share if places else 1 - share) * (_BOTTOM - _TOP):.1f}"

    drawn = []
    for (name, figures), pen in zip(lines, cycle(_PENS)):
        spots = [None if figure is None else (x_of(at), y_of(figure)) for at, figure in enumerate(figures)]
        runs = [list(filter(None, run)) for is_drawn, run in groupby(spots, bool) if is_drawn]
        every = math.ceil(len(spots) / _MOST_MARKS)
        path = "".join("M" + "L".join(map(" ".join, run)) for run in runs)
        marks = [spot for run in runs for spot in run[::-every]]
        drawn.append({"name": name, "pen": pen, "path": path, "marks": marks})

    context = {
        "title": title,
        "axis": axis,
        "levels": [(level, y_of(level)) for level in levels],
        "ticks": [(labels[at], x_of(at)) for at in _labelled(labels)],
        "lines": drawn,
        "rows": list(zip(labels, zip(*(figures for _name, figures in lines), strict=True), strict=True)),
    }
    return render_to_string("records/chart.html", context)

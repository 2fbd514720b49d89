"""The commonest sheet of all: a row for each evening or series, and a column for each player."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.base.names import fold
from scorekeeper.base.numbers import read_whole_cell
from tournaments.transfer.queries.reading.columns import Column
from tournaments.transfer.queries.reading.evenings import evening_number, names_a_day
from tournaments.transfer.queries.reading.grids import Row
from tournaments.transfer.queries.reading.headings import (
    NAME_ROLES,
    SUM_WORDS,
    Role,
    bare,
    is_about_deals,
    meaning_of,
)
from tournaments.transfer.queries.reading.values import is_absent, is_formula_error

_ROWS_TO_GUESS_FROM = 100
LABEL_ROLES = (Role.DATE, Role.EVENT, Role.SERIES)
# What clubs work out beside and below the points.
_FIGURES = SUM_WORDS | set(
    """zwischensumme gesamtsumme gesamtpunkte übertrag punkte stand platz platzierung rang abende serien
    spiele anzahl teilnahmen mittelwert ø σ maximum minimum kasse subtotal points place rank
    evenings played count mean 小計 順位 回数""".split()
)


def _is_figure(label: str) -> bool:
    first_word = re.split(r"[\s:(]", fold(label[:60]))[0]
    return first_word in ("∑", "⌀", "∅") or bare(first_word) in _FIGURES


def _could_be_player(heading: str) -> bool:
    is_taken = meaning_of(heading) or is_about_deals(heading) or bare(heading) in _FIGURES
    return bool(bare(heading)) and read_whole_cell(heading) is None and not is_taken


def _is_number(text: str) -> bool:
    return read_whole_cell(text) is not None


def _is_day(text: str) -> bool:
    return not _is_number(text) and names_a_day(text)


def heads_players(row: Row, below: Sequence[Row]) -> bool:
    """Several names, over points beside a date, or beside the number of an evening or a deal."""
    names = [index for index, cell in enumerate(row.cells) if _could_be_player(cell)]
    meanings = filter(None, map(meaning_of, row.cells))
    is_numbered = any(each.role in LABEL_ROLES for each in meanings) or any(map(is_about_deals, row.cells))
    return len(names) > 1 and any(
        any(map(_is_number, (each.cells[index] for index in names if index < len(each.cells))))
        and (is_numbered or any(_is_day(cell) or evening_number(cell) for cell in each.cells))
        for each in below
    )


def with_players(columns: list[Column], rows: Sequence[Row]) -> list[Column]:
    """The columns as they are, unless the evenings run down the side and the players along the top."""
    turned = _with_labels(columns, rows[:_ROWS_TO_GUESS_FROM])
    roles = {column.role for column in turned}
    if roles.isdisjoint(LABEL_ROLES) or not roles.isdisjoint(NAME_ROLES):
        return columns
    players = []
    for column in turned:
        if column.role not in LABEL_ROLES and _could_be_player(column.heading):
            texts = [text for row in rows if not is_absent(text := column.text(row))]
            if not texts or any(_is_number(text) or is_formula_error(text) for text in texts):
                players.append(column)
            elif len(texts) == len(rows) and not players:
                # These may be the names, under a heading that is not known.
                return columns
    if len(players) < 2:
        return columns
    return [replace(each, role=Role.PLAYER_POINTS) if each in players else each for each in turned]


def _with_labels(columns: Sequence[Column], rows: Sequence[Row]) -> list[Column]:
    """The corner above the dates is often empty, or says “Name” and means the row beside it."""
    labelled = list(columns)
    for column in columns:
        if column.role not in (Role.IGNORE, Role.EVENT, Role.NAME):
            continue
        texts = [text for row in rows if (text := column.text(row)) and not _is_figure(text)]
        roles = {each.role for each in labelled}
        # Jan and Mai are names too.
        days = [text for text in texts if _is_day(text) and not (column.role == Role.NAME and text.isalpha())]
        if Role.DATE not in roles and 2 * len(days) > len(texts):
            role = Role.DATE
        elif Role.EVENT not in roles and 2 * sum(bool(evening_number(text)) for text in texts) > len(texts):
            role = Role.EVENT
        elif Role.SERIES not in roles and 2 * sum(bool(series_named(text)) for text in texts) > len(texts):
            role = Role.SERIES
        elif column.role == Role.NAME and texts and all(map(_is_number, texts)):
            # “Teilnehmer”: how many came.
            role = Role.IGNORE
        else:
            continue
        labelled[column.index] = replace(column, role=role)
    return labelled


def series_named(text: str) -> int | None:
    """Of “2. Serie”."""
    meaning = meaning_of(text)
    return meaning.series if meaning and meaning.role == Role.SERIES_POINTS else None


def evenings_and_sums(columns: Sequence[Column], rows: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """The rows that hold results, and those that are worked out from them.

    A date that is merged over the rows of its series is written into each.
    """
    players = [column for column in columns if column.role == Role.PLAYER_POINTS]
    labels = [column for column in columns if column.role in (Role.DATE, Role.EVENT)]
    series = [column for column in columns if column.role == Role.SERIES]
    results: list[Row] = []
    sums: list[Row] = []
    whole: Counter[int] = Counter()
    since_the_last_sum: Counter[int] = Counter()
    for row in rows:
        points = Counter({each.index: read_whole_cell(each.text(row)) or 0 for each in players})
        beside = [text for each in columns if each.role != Role.PLAYER_POINTS and (text := each.text(row))]
        label = [text for column in (*labels, *series) if (text := column.text(row))]
        if any(map(_is_figure, label or beside)) or (
            not label and any(points.values()) and points in (whole, since_the_last_sum)
        ):
            sums.append(row)
            since_the_last_sum.clear()
        elif any(_has_points(each.text(row)) for each in players) or (label and series):
            results.append(row)
            whole.update(points)
            since_the_last_sum.update(points)
    return _carried_down(results, labels, series), sums


def _has_points(text: str) -> bool:
    """A second line of headings, such as “Pkt.”, has none."""
    meaning = meaning_of(text)
    return not is_absent(text) and not (meaning and meaning.role == Role.TOTAL)


def _carried_down(rows: Sequence[Row], labels: Sequence[Column], series: Sequence[Column]) -> list[Row]:
    """A last row with no label may be a sum that is out of date, so it must not outrun all other evenings."""
    evenings: list[list[Row]] = []
    for row in rows:
        if evenings and not any(column.text(row) for column in labels):
            evenings[-1].append(row)
        else:
            evenings.append([row])
    longest = max(map(len, evenings[:-1]), default=1)
    filled = []
    for evening in evenings:
        for place, row in enumerate(evening):
            if place < longest or any(column.text(row) for column in series):
                for column in labels:
                    row = column.filled_in(row, column.text(evening[0]))  # noqa: PLW2901
            filled.append(row)
    return filled

"""The rows of a ranking. They are made here, because a template is too slow for 1,000 players."""

from html import escape
from urllib.parse import quote

from django import template
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from scorekeeper.sheets.models import Check
from scorekeeper.web.offsite import href
from scorekeeper.web.templatetags.scorekeeper import points
from scorekeeper.web.wording import say
from tournaments.events.models import Attendance, Tournament
from tournaments.events.queries.columns import Cell, Column
from tournaments.events.queries.standings import Ranking
from tournaments.standings.metrics import LOT

register = template.Library()

_CHECK_MARKS: dict[str, str] = {
    Check.CHECKED.value: "",
    Check.TO_CHECK.value: "?",
    Check.UNCHECKED.value: "°",
}
_LEFT = Attendance.LEFT.value


def _series_figures(column: Column, keys: list[int]) -> list[str]:
    figures = [str(found[0]) if found else "–" for found in map(column.counted.get, keys)]
    if column.marked:
        for index, cell in enumerate(map(column.marked.get, keys)):
            if cell:
                figures[index] = _marked_figure(cell)
    return figures


def _has_figure(cell: Cell) -> bool:
    return cell.has_results or cell.adjusted


def _marks(cell: Cell) -> str:
    marks = _CHECK_MARKS[cell.checking] + "…" * cell.open + "*" * cell.adjusted + "†" * cell.bye
    return marks + "‡" * bool(cell.conversion)


def _marked_figure(cell: Cell) -> str:
    if not _has_figure(cell):
        return "…"
    marks = _marks(cell)
    return f"{cell.counted.points}<sup>{marks}</sup>" if marks else str(cell.counted.points)


@register.filter
def ranking_url(key: str) -> str:
    return f"?ranking={quote(key, safe='')}"


@register.filter
def marks_used(ranking: Ranking) -> list[tuple[str, str]]:
    """The legend for the rows of `ranking_rows`."""
    meanings = {
        "…": _("still playing"),
        "?": _("to check"),
        "°": _("a total from paper that could not be checked"),
        "*": _("with a penalty or a bonus"),
        "†": _("a bye"),
        "‡": _("converted from another size of table"),
        "( )": _("struck"),
    }
    shown = {line.key for line in ranking.lines}
    cells = (cell for column in ranking.columns for key, cell in column.marked.items() if key in shown)
    used = {mark for cell in cells if _has_figure(cell) for mark in _marks(cell)}
    if any(line.working and line.working.struck for line in ranking.lines):
        used.add("( )")
    return [(mark, meaning) for mark, meaning in meanings.items() if mark in used]


@register.simple_tag
def ranking_rows(tournament: Tournament, ranking: Ranking) -> SafeString:
    players_url = reverse("entrant", args=[tournament.slug, 0]).removesuffix("0/")
    tie_breaks = (*ranking.order.tie_breaks, LOT)
    tags = {each.key: _tag(_("tie-break: %(what)s") % {"what": say(each.label)}) for each in tie_breaks}
    left = _tag(str(Attendance.LEFT.label))
    rows = []
    for line, figures in zip(ranking.lines, zip(*_figures(ranking), strict=True), strict=True):
        name, detail, entrant = escape(line.name), escape(line.detail), line.entrant
        findable = f"{name} {detail}"
        for each in [entrant] if entrant else line.members:
            findable += f" {each.start_number} {each.player.reading and escape(each.player.reading)}"
        if entrant:
            name = f"<a{href(f'{players_url}{entrant.start_number}/')}>{name}</a>"
            detail = f"({entrant.start_number}) {detail}{left if entrant.attendance == _LEFT else ''}"
        if line.working and line.working.stage:
            detail += _tag(line.remarks[-1])
        rows.append(
            f'<tr data-find="{findable}"><td class="place">{line.place or "–"}</td>'
            f'<th scope="row" class="name{" linked" * bool(entrant)}">{name} '
            f"<small>{detail}{tags[line.tie_break.key] if line.tie_break else ''}</small></th>"
            f"<td>{points('</td><td>'.join(figures))}</td></tr>\n"
        )
    return mark_safe("".join(rows))


def _tag(text: str) -> str:
    return f' <span class="tag">{escape(text)}</span>'


def _figures(ranking: Ranking) -> list[list[str]]:
    """Column by column."""
    lines, keys = ranking.lines, [line.key for line in ranking.lines]
    figures = [[f"<b>{line.score.sheets_won}</b>" for line in lines]] if ranking.by_sheets_won else []
    figures.append([f"<b>{line.score.points}</b>" if line.rank else "" for line in lines])
    struck = [(row, line.working.struck) for row, line in enumerate(lines) if line.working]
    for series, column in zip(ranking.series, ranking.columns, strict=False):
        figures.append(own := _series_figures(column, keys))
        for row in (row for row, numbers in struck if series.number in numbers):
            # In brackets, since a line through it would hide a minus.
            figure, mark, marks = own[row].partition("<sup>")
            own[row] = f'<span class="faint">({figure})</span>{mark}{marks}'
    if ranking.has_adjustments:
        figures.append([str(line.adjustment or "") for line in lines])
    if ranking.counts_games:
        figures += [str(line.score.won) for line in lines], [str(line.score.lost) for line in lines]
    return figures

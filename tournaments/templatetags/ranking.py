"""The rows of a ranking. They are made here, because a template is too slow for 1,000 players."""

import re
from html import escape

from django import template
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from scorekeeper.sheets.models import Check
from scorekeeper.web.templatetags.scorekeeper import points
from scorekeeper.web.wording import say
from tournaments.models import Attendance, Tournament
from tournaments.queries.results import Cell
from tournaments.queries.standings import Line, Ranking
from tournaments.standings.ranking import TIE_BREAKS

register = template.Library()

_CHECK_MARKS: dict[str, str] = {
    Check.CHECKED.value: "",
    Check.TO_CHECK.value: "?",
    Check.UNCHECKED.value: "°",
}
_LEFT = Attendance.LEFT.value
_NEXT_CELL = '</td><td class="number">'


def _series_figure(cell: Cell | None) -> str:
    if cell is None or not (cell.has_results or cell.adjusted):
        return "–" if cell is None else "…"
    marks = _CHECK_MARKS[cell.checking] + "…" * cell.open + "*" * cell.adjusted + "†" * cell.bye
    return f"{cell.counted.points}<sup>{marks}</sup>" if marks else str(cell.counted.points)


@register.filter
def marks_used(rows: str) -> list[tuple[str, str]]:
    """The legend for the rows that `ranking_rows` made."""
    meanings = {
        "…": _("still playing"),
        "?": _("to check"),
        "°": _("a total from paper that could not be checked"),
        "*": _("with a penalty or a bonus"),
        "†": _("a bye"),
    }
    used = set("".join(re.findall("<sup>(.*?)</sup>", rows)))
    return [(mark, meaning) for mark, meaning in meanings.items() if mark in used]


@register.simple_tag
def ranking_rows(tournament: Tournament, ranking: Ranking) -> SafeString:
    players_url = reverse("entrant", args=[tournament.slug, 0]).removesuffix("0/")
    tags = {each.key: _tag(_("tie-break: %(what)s") % {"what": say(each.label)}) for each in TIE_BREAKS}
    left = _tag(str(Attendance.LEFT.label))
    rows = []
    for line in ranking.lines:
        name, detail, entrant = escape(line.name), escape(line.detail), line.entrant
        findable = f"{name} {detail}"
        for each in [entrant] if entrant else line.members:
            findable += f" {each.start_number} {escape(each.player.reading)}"
        if entrant:
            name = f'<a href="{players_url}{entrant.start_number}/">{name}</a>'
            detail = f"({entrant.start_number}) {detail}{left if entrant.attendance == _LEFT else ''}"
        rows.append(
            f'<tr data-find="{findable}"><td class="number place">{line.rank or "–"}</td>'
            f'<th scope="row" class="name">{name} '
            f"<small>{detail}{tags[line.tie_break.key] if line.tie_break else ''}</small></th>"
            f'<td class="number">{points(_NEXT_CELL.join(_figures(ranking, line)))}</td></tr>\n'
        )
    return mark_safe("".join(rows))


def _tag(text: str) -> str:
    return f' <span class="tag">{escape(text)}</span>'


def _figures(ranking: Ranking, line: Line) -> list[str]:
    figures = [f"<b>{line.score.sheets_won}</b>"] if ranking.by_sheets_won else []
    figures.append(f"<b>{line.score.points}</b>" if line.rank else "")
    if ranking.series:
        figures += map(_series_figure, line.cells)
    if ranking.has_adjustments:
        figures.append(str(line.adjustment or ""))
    if ranking.counts_games:
        figures += str(line.score.won), str(line.score.lost)
    return figures

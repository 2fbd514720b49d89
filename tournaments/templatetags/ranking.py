"""The rows of a ranking. They are made here, because a template is too slow for 1,000 players."""

from collections.abc import Iterator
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

register = template.Library()


def _marks(cell: Cell) -> str:
    flags = {
        "…": cell.open and cell.has_results,
        "?": cell.checking == Check.TO_CHECK,
        "°": cell.checking == Check.UNCHECKED,
        "*": cell.adjusted,
        "†": cell.bye,
    }
    return "".join(mark for mark, is_set in flags.items() if is_set)


@register.filter
def marks_used(ranking: Ranking) -> list[tuple[str, str]]:
    meanings = {
        "…": _("still playing"),
        "?": _("to check"),
        "°": _("a total from paper that could not be checked"),
        "*": _("with a penalty or a bonus"),
        "†": _("a bye"),
    }
    used = {mark for line in ranking.lines for cell in line.cells if cell for mark in _marks(cell)}
    return [(mark, meaning) for mark, meaning in meanings.items() if mark in used and ranking.series]


@register.simple_tag
def ranking_rows(tournament: Tournament, ranking: Ranking) -> SafeString:
    players_url = reverse("entrant", args=[tournament.slug, 0]).removesuffix("0/")
    adjusted = ranking.has_adjustments
    rows = []
    for line in ranking.lines:
        entrants = [line.entrant] if line.entrant else line.members
        numbers = " ".join(f"{each.start_number} {each.player.reading}" for each in entrants)
        findable = escape(f"{numbers} {line.name} {line.detail}")
        figures = "".join(f'<td class="number">{figure}</td>' for figure in _figures(ranking, line, adjusted))
        rows.append(
            f'<tr data-find="{findable}"><td class="number place">{line.rank or "–"}</td>'
            f'<th scope="row" class="name">{_name(line, players_url)}</th>{figures}</tr>\n'
        )
    return mark_safe("".join(rows))


def _name(line: Line, players_url: str) -> str:
    name, details, tags = escape(line.name), [line.detail], []
    if line.entrant:
        name = f'<a href="{players_url}{line.entrant.start_number}/">{name}</a>'
        details.insert(0, f"({line.entrant.start_number})")
        if line.entrant.attendance == Attendance.LEFT:
            tags.append(str(Attendance.LEFT.label))
    if line.tie_break:
        tags.append(_("tie-break: %(what)s") % {"what": say(line.tie_break.label)})
    tagged = "".join(f' <span class="tag">{escape(tag)}</span>' for tag in tags)
    return f"{name} <small>{escape(' '.join(details))}{tagged}</small>"


def _figures(ranking: Ranking, line: Line, adjusted: bool) -> Iterator[object]:
    if ranking.by_sheets_won:
        yield f"<b>{line.score.sheets_won}</b>"
    yield f"<b>{points(line.score.points)}</b>" if line.rank else ""
    for cell in line.cells[: len(ranking.series)]:
        if cell is None or not (cell.has_results or cell.adjusted):
            yield "–" if cell is None else "…"
        else:
            yield points(cell.counted.points) + (f"<sup>{marks}</sup>" if (marks := _marks(cell)) else "")
    if adjusted:
        yield points(line.adjustment or None)
    if ranking.counts_games:
        yield from (line.score.won, line.score.lost)

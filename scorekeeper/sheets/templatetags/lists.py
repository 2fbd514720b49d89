"""The rows of a list. They are made here, because a template takes longer over them than a deal takes."""

from collections.abc import Callable
from functools import cache
from html import escape

from django import template
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from scorekeeper.engines.columns import Cell
from scorekeeper.sheets.queries.listing import Line, Listing
from scorekeeper.web.offsite import current_offsite
from scorekeeper.web.templatetags.scorekeeper import points, say, signed, suit_sign

register = template.Library()


@register.simple_tag
def value_rows(listing: Listing, editable: bool) -> SafeString:
    """The game's value, and the running game points of those whom it changes."""
    games = escape(f"{_('Won')} : {_('Lost')}")
    sign_of = cache(lambda suit: suit_sign(suit, listing.words.faces) if suit else "")

    def running(cell: Cell) -> str:
        if not cell.points:
            return ""
        return f'{_running(cell)} <small title="{games}">{cell.won}:{cell.lost}</small>'

    def cells(line: Line) -> list[str]:
        value = line.row.scored.value
        worth = sign_of(line.row.scored.trumps) + (signed(value) if value else "–")
        first = f'<td class="value{" minus" * (value < 0)}">{worth}</td>'
        return [first, *(_seat(cell, running(cell)) for cell in line.cells)]

    return _rows(listing, editable, cells)


@register.simple_tag
def point_rows(listing: Listing, editable: bool) -> SafeString:
    """Everybody's running total, and what the deal added."""

    def running(cell: Cell) -> str:
        return _running(cell) + (f" <small>{signed(cell.points)}</small>" if cell.points else "")

    return _rows(listing, editable, lambda line: [_seat(cell, running(cell)) for cell in line.cells])


def _running(cell: Cell) -> str:
    return f"<strong>{points(cell.running)}</strong>"


def _seat(cell: Cell, content: str) -> str:
    return f"<td>{content}</td>" if cell.plays else f'<td class="sits-out">{content}</td>'


def _rows(listing: Listing, editable: bool, cells_of: Callable[[Line], list[str]]) -> SafeString:
    key = listing.sheet.key
    deals_url = reverse("deal", args=[key, 0]).removesuffix("0/")
    correct = escape(_("Correct deal %(number)s"))
    rows = []
    for line in listing.lines():
        number, cells = line.row.position.number, cells_of(line)
        link = f'<a href="{deals_url}{number}/" aria-label="{correct % {"number": number}}">{number}</a>'
        why = escape(say(line.row.scored.explanation, listing.words))
        if line.row.outcome.get("moves") and not current_offsite():
            why += f' <a href="{reverse("deal-replay", args=[key, number])}">{escape(_("Step through"))}</a>'
        rows += [
            '<tbody class="new-round">' if line.starts_round else "<tbody>",
            f'<tr><th scope="row" class="deal-number" rowspan="2">{link if editable else number}</th>',
            *cells,
            f'</tr><tr class="why"><td colspan="{len(cells)}">{why}</td></tr></tbody>',
        ]
    return mark_safe("\n".join(rows))

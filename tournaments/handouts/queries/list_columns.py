"""A game's columns and bottom lines, as the layout of a printed score list takes them."""

from django.utils.translation import gettext as _

from scorekeeper.engines.columns import Columns
from scorekeeper.sheets.queries.listing import Listing
from scorekeeper.web.wording import say


def headings(columns: Columns) -> dict[str, list[dict[str, object]]]:
    parts = {"before": columns.before, "each": columns.each, "after": columns.after}
    return {
        name: [vars(each) | {"heading": say(each.heading)} for each in part] for name, part in parts.items()
    }


def bottom_lines(columns: Columns, seats: int, listing: Listing | None) -> list[dict[str, object]]:
    """Empty ones without a listing."""
    tallies = listing.result.tallies if listing else ()
    return [
        {"label": say(line.label), "figures": list(map(line.figure, tallies)) or [None] * seats}
        for line in columns.bottom
    ]


def passed_box(columns: Columns, listing: Listing | None) -> dict[str, object] | None:
    if not columns.counts_passed:
        return None
    count = None
    if listing and listing.sheet.from_paper:
        count = listing.sheet.contents.get("passed")
    elif listing:
        count = sum(bool(row.outcome.get("passed")) for row in listing.result.rows)
    return {"label": _("Passed deals"), "count": count}

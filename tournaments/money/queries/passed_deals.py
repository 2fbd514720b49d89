"""How many deals each list has passed."""

from scorekeeper.sheets.models import Sheet
from tournaments.events.models import Tournament


def passed_on(sheet: Sheet) -> int | None:
    """None for a paper list that does not tell. The deals that it lacks may never have been dealt."""
    if not (sheet.from_paper and sheet.engine.counts_games):
        return sum(bool(deal.get("passed")) for deal in sheet.deals)
    passed: int | None = sheet.contents.get("passed")
    games = sum((line.get("won") or 0) + (line.get("lost") or 0) for line in sheet.contents["totals"])
    return 0 if passed is None and games == sheet.length else passed


def passed_deals(tournament: Tournament) -> dict[int, int | None]:
    """By the list's id."""
    return {sheet.pk: passed_on(sheet) for sheet in tournament.sheets.iterator()}

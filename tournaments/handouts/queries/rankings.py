"""Rankings as the handouts name and word them."""

from django.utils.translation import ngettext

from tournaments.events.queries.standings import Line, Ranking, first_places


def placed(ranking: Ranking, places: int | None) -> list[Line]:
    """The first so many, or all, of those who have a result. All who share the last place are in."""
    lines = [line for line in ranking.lines if line.has_results]
    return first_places(lines, lines[places - 1].rank if places and places < len(lines) else None)


def detail_of(line: Line) -> str:
    """A player's home club, or a team's members unless it is called after them."""
    return "" if line.name == " / ".join(member.name for member in line.members) else line.detail


def score_in_words(ranking: Ranking, line: Line) -> str:
    points, lists = line.score.points, line.score.sheets_won
    figures = {"points": str(points).replace("-", "−"), "lists": lists}
    words = [ngettext("%(points)s point", "%(points)s points", abs(points)) % figures]
    if ranking.by_sheets_won:
        words.insert(0, ngettext("%(lists)s list won", "%(lists)s lists won", lists) % figures)
    return ", ".join(words)

"""The results as plain text, which keeps its sense in any type and at any width."""

from django.utils.formats import date_format
from django.utils.translation import ngettext

from tournaments.events.queries.standings import Line, Ranking, Standings
from tournaments.handouts.queries.printing import tournament_of
from tournaments.handouts.queries.rankings import detail_of, placed, score_in_words
from tournaments.reports.models import Report

_PLACES_OF_A_CATEGORY = 3


def _entry(ranking: Ranking, line: Line) -> str:
    who = f"{line.name} ({line.detail})" if detail_of(line) else line.name
    return f"{line.rank}. {who}, {score_in_words(ranking, line)}"


def results_text(standings: Standings, *, places: int | None = None, running: bool = False) -> str:
    tournament, field = standings.tournament, len(placed(standings.players, None))
    players = ngettext("%(count)s player", "%(count)s players", field) % {"count": field}
    heading = [
        tournament.name,
        f"{tournament.club.name}, {date_format(tournament.date)}",
        f"{standings.status}, {players}",
        *standings.caveats,
        *standings.players.notes,
    ]
    paragraphs = ["\n".join(heading)]
    few = min(places or _PLACES_OF_A_CATEGORY, _PLACES_OF_A_CATEGORY)
    rankings = [(each, places) for each in (standings.players, *standings.teams)]
    for ranking, count in rankings + [(each, few) for each in standings.categories]:
        if entries := [_entry(ranking, line) for line in placed(ranking, count)]:
            title = [] if ranking is standings.players else [f"{ranking.title}:"]
            notes = standings.own_notes(ranking)
            paragraphs.append(
                " ".join([*title, "; ".join(entries) + ".", *notes])
                if running
                else "\n".join([*title, *entries, *notes])
            )
    return "\n\n".join(paragraphs) + "\n"


def results_list(report: Report) -> bytes:
    standings = Standings(tournament_of(report), internal=report.internal)
    running = report.options.get("style") == "running"
    return results_text(standings, places=report.options.get("places"), running=running).encode()

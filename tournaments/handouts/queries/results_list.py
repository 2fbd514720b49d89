"""The results as plain text, which keeps its sense in any type and at any width."""

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournaments.events.queries.standings import Line, Ranking, Standings
from tournaments.handouts.queries.printing import tournament_of
from tournaments.handouts.queries.rankings import detail_of, placed, score_in_words
from tournaments.money.queries.accounts import Accounts, terms_of
from tournaments.money.queries.currency import prize_in_words
from tournaments.money_rules.prizes import EVENT
from tournaments.reports.models import Report

_PLACES_OF_A_CATEGORY = 3
_PRIZES_NAMED = 3


def _first_prizes(standings: Standings) -> dict[tuple[str, int], str]:
    """In words, by the keys of the ranking and the line. They would give a held-back series away."""
    if standings.hidden or not terms_of(standings.tournament).pk:
        return {}
    accounts, named = Accounts(standings.tournament), {}
    for prize in accounts.prizes:
        if prize.line and prize.series == EVENT and prize.place <= _PRIZES_NAMED and not prize.provisional:
            of_players = f"category-{prize.category}" if prize.category else "players"
            # A donor's name may be one that the public must not read.
            goods = (
                prize.goods if prize.goods and standings.start_list.reason(prize.goods) == prize.goods else ""
            )
            if prize.amount or goods:
                key = (prize.category if prize.team else of_players, prize.line.key)
                named[key] = prize_in_words(prize.amount, goods, accounts.currency)
    return named


def _entry(ranking: Ranking, line: Line, prize: str | None) -> str:
    who = f"{line.name} ({line.detail})" if detail_of(line) else line.name
    entry = f"{line.rank}. {who}, {score_in_words(ranking, line)}"
    return _("%(entry)s, wins %(prize)s") % {"entry": entry, "prize": prize} if prize else entry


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
    prizes = _first_prizes(standings)
    few = min(places or _PLACES_OF_A_CATEGORY, _PLACES_OF_A_CATEGORY)
    rankings = [(each, places) for each in (standings.players, *standings.teams)]
    for ranking, count in rankings + [(each, few) for each in standings.categories]:
        if entries := [
            _entry(ranking, line, prizes.get((ranking.key, line.key))) for line in placed(ranking, count)
        ]:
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

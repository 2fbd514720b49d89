"""Certificates for the prize-giving."""

from django.utils.translation import gettext as _

from scorekeeper.letterheads.queries import letterhead_of
from tournaments.events.queries.standings import Line, Standings
from tournaments.handouts.queries.printing import (
    NothingToPrint,
    print_pages,
    tournament_of,
    warn,
    warn_of_secrets,
)
from tournaments.handouts.queries.rankings import detail_of, placed, score_in_words
from tournaments.reports.models import Report
from tournaments.reports.services.writers.pdf import letterhead_data


def certificates(report: Report) -> bytes:
    """A page for each place. Each member of a team gets the team's."""
    standings = Standings(tournament_of(report), internal=report.internal)
    if standings.hidden:
        raise NothingToPrint(_("A series is held back. Tick “Internal” to count it."))
    key = report.options["ranking"]
    ranking = standings.ranking(key)
    if key not in standings.titles or not (lines := placed(ranking, report.options["places"])):
        raise NothingToPrint(_("Nobody has a place in this ranking yet."))
    warn_of_secrets(report)
    if not standings.tournament.finished:
        warn(report, _("The tournament is not finished, so these places can still change."))
    elif not standings.is_final:
        warn(report, " ".join(standings.caveats))

    def describe(line: Line) -> dict[str, str]:
        return {
            "name": line.name,
            "detail": detail_of(line),
            "place": _("Place %(rank)s") % {"rank": line.rank},
            "score": score_in_words(ranking, line),
        }

    letterhead = letterhead_of(report.club_id)
    words = {
        "heading": _("Certificate"),
        "ranking": "" if ranking is standings.players else ranking.title,
        "status": "" if standings.is_final else _("Provisional"),
        "own": letterhead.certificate_wording,
        "signature": letterhead.signature or _("For the club"),
    }
    pages = [line for line in lines for _copy in range(len(line.members) or 1)]
    return print_pages(
        report, "certificate.typ", pages, describe, {"words": words, **letterhead_data(report)}
    )

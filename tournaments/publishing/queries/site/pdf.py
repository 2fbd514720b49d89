"""The standings report, as a file that is the same while the standings are."""

from tournaments.events.models import Tournament
from tournaments.reports.models import Format, Report
from tournaments.reports.queries.documents import Document
from tournaments.reports.queries.standings import standings_document
from tournaments.reports.services.writers.pdf import write_pdf


class _Undated(Document):
    @property
    def made(self) -> str:
        return self.status


def standings_pdf(tournament: Tournament) -> bytes:
    # Tags for screen readers would be most of its bytes, and the page beside it serves those readers.
    report = Report(
        club=tournament.club, tournament=tournament, format=Format.PDF, options={"untagged": True}
    )
    return write_pdf(_Undated(**vars(standings_document(report))), report)

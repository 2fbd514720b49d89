"""Asking for reports."""

from collections.abc import Mapping

from django.db import transaction
from django.utils.translation import get_language

from scorekeeper.clubs.models import Club
from tournaments.models import Tournament
from tournaments.reports.models import Report, State
from tournaments.reports.tasks import make_report


def report_request(
    *,
    club: Club,
    format_: str,
    tournament: Tournament | None = None,
    kind: str = "standings",
    options: Mapping[str, object] | None = None,
    internal: bool = False,
    name: str = "",
    inline: bool = False,
) -> Report:
    """`name` begins the file's name. `inline` makes it here and now, for a command, which has no broker."""
    stem = [name or (tournament.slug if tournament else ""), "" if kind == "standings" else kind]
    report = Report.objects.create(
        club=club,
        tournament=tournament,
        kind=kind,
        options=options or {},
        format=format_,
        file_name=f"{'-'.join(filter(None, stem))[:100]}.{format_}",
        internal=internal,
        language=get_language(),
    )
    if inline:
        make_report.apply((report.pk,))
        report.refresh_from_db()
    else:
        _send(report.pk)
    return report


def report_run_again(*, report: Report) -> None:
    if Report.objects.filter(pk=report.pk, state=State.FAILED).update(state=State.QUEUED, error=""):
        _send(report.pk)


def reports_resend() -> None:
    """At start: the memory broker has lost whatever was unfinished when the server stopped."""
    unfinished = Report.objects.filter(state__in=[State.QUEUED, State.RUNNING])
    unfinished.update(state=State.QUEUED)
    for report_id in unfinished.order_by("pk").values_list("pk", flat=True):
        _send(report_id)


def _send(report_id: int) -> None:
    transaction.on_commit(lambda: make_report.delay(report_id))

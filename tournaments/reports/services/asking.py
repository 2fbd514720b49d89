"""Asking for reports."""

from collections.abc import Mapping

from django.db import transaction
from django.utils.translation import get_language

from scorekeeper.clubs.models import Club
from tournaments.events.models import Tournament
from tournaments.reports.models import Report, State
from tournaments.reports.queries.states import as_shown
from tournaments.reports.services.sending import task_send
from tournaments.reports.tasks import UNFINISHED, make_report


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
        make_report(report.pk, wait=True)
        report.refresh_from_db()
        as_shown([report])
    else:
        _send(report.pk)
    return report


def report_run_again(*, report: Report) -> None:
    row = Report.objects.filter(pk=report.pk).exclude(state=State.RUNNING)
    has_failed = as_shown([report])[0].state == State.FAILED
    if has_failed and row.update(state=State.QUEUED, error="", warning="", content=b""):
        _send(report.pk)


def reports_resend() -> None:
    """Send whatever is unfinished. Safe at any time from any process, since a task first claims its row."""
    for report_id in Report.objects.filter(state__in=UNFINISHED).order_by("pk").values_list("pk", flat=True):
        if not task_send(make_report, report_id):
            return


def _send(report_id: int) -> None:
    # If this is lost, an idle worker finds the row.
    transaction.on_commit(lambda: task_send(make_report, report_id))

"""Long PDFs. Typst keeps its memory, so they are set in batches and joined."""

from collections.abc import Callable, Mapping, Sequence
from io import BytesIO
from pathlib import Path
from typing import TypeVar

import segno
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from tournaments.events.models import Series, Tournament
from tournaments.events.queries.online import online_address, online_line
from tournaments.reports.models import Report
from tournaments.reports.services.writers.pdf import typeset

LAYOUTS = Path(__file__).parents[1] / "layouts"
_PAGES_A_BATCH = 25

Item = TypeVar("Item")


class NothingToPrint(Exception):
    """Its words are shown as the reason why the report failed."""


def tournament_of(report: Report) -> Tournament:
    assert report.tournament
    return report.tournament


def chosen_series(report: Report) -> Series:
    series = tournament_of(report).series.filter(number=report.options["series"]).first()
    if series is None:
        raise NothingToPrint(_("This series has been removed."))
    return series


def in_pages(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def warn(report: Report, warning: str) -> None:
    if warning not in report.warning:
        report.warning = f"{report.warning} {warning}".strip()


def code_drawing(address: str) -> str:
    drawing = BytesIO()
    # Trying all eight masks takes longer than setting the page, and any of them scans.
    segno.make_qr(address, error="m", mask=2).save(drawing, kind="svg", border=0, xmldecl=False)
    return drawing.getvalue().decode()


def print_pages(
    report: Report,
    layout: str,
    pages: Sequence[Item],
    describe: Callable[[Item], object],
    shared: Mapping[str, object],
) -> bytes:
    """The layout gets the event, `shared`, and `pages`, each as `describe` gives it."""
    from pypdf import PdfWriter

    tournament = tournament_of(report)
    event = {"title": tournament.name, "club": tournament.club.name, "date": date_format(tournament.date)}
    online = online_address(tournament)
    event |= {"online": online and online_line(online), "online_code": online and code_drawing(online)}
    joined = PdfWriter()
    for start in range(0, len(pages), _PAGES_A_BATCH):
        batch = [describe(page) for page in pages[start : start + _PAGES_A_BATCH]]
        # Each batch warns of its own missing characters, and most would say the same.
        earlier, report.warning = report.warning, ""
        joined.append(BytesIO(typeset(LAYOUTS / layout, {**event, **shared, "pages": batch}, report)))
        latest, report.warning = report.warning, earlier
        warn(report, latest)
        report.show_progress(start + len(batch), len(pages))
    joined.add_metadata({"/Title": tournament.name})
    out = BytesIO()
    joined.write(out)
    return out.getvalue()


def warn_of_secrets(report: Report) -> None:
    """For what is handed to one player, who will expect their own name on it."""
    tournament = tournament_of(report)
    masked = tournament.club.short_names or tournament.entrants.filter(player__hidden=True).exists()
    if masked and not report.internal:
        warn(report, _("Some names are hidden or shortened. Tick “Internal” to have them in full."))

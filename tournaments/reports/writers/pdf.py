"""PDFs, set by Typst. It never gives memory back, so each is made by a process of its own."""

import json
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from django.utils.formats import localize
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from tournaments.reports.documents import Document
from tournaments.reports.models import Report

LAYOUTS = Path(__file__).parent.parent / "layouts"
_MOST_SECONDS = 300


def typeset(layout: Path, data: Mapping[str, object], report: Report) -> bytes:
    """The layout gets `data` as JSON, with `language` and `paper`, so nothing in it is read as markup."""
    data = {"language": get_language()[:2], "paper": report.options.get("paper", "a4"), **data}
    done = subprocess.run(
        [sys.executable, "-m", "tournaments.reports.typesetter", str(layout)],
        input=json.dumps(data, default=localize).encode(),
        capture_output=True,
        timeout=_MOST_SECONDS,
        check=False,
    )
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise RuntimeError(
            _("The PDF could not be set: %(reason)s") % {"reason": last_words or done.returncode}
        )
    if missing := done.stderr.decode(errors="replace"):
        warning = _("The PDF's fonts lack these characters, so □ stands in their place: %(characters)s")
        report.warning = f"{report.warning} {warning % {'characters': ' '.join(missing[:40])}}".strip()
    return done.stdout


def write_pdf(document: Document, report: Report) -> bytes:
    sections = [asdict(section) for section in document.sections if not section.detail]
    heading = {name: getattr(document, name) for name in ("title", "club", "date", "status", "made")}
    return typeset(LAYOUTS / "document.typ", {**heading, "sections": sections}, report)

"""A small writer for each format: a document in, bytes out."""

from collections.abc import Callable

from tournaments.reports.models import Report
from tournaments.reports.queries.documents import Document
from tournaments.reports.services.writers import pdf, text, xlsx

WRITERS: dict[str, Callable[[Document, Report], bytes]] = {
    "pdf": pdf.write_pdf,
    "xlsx": xlsx.write_xlsx,
    "csv": text.write_csv,
    "html": text.write_html,
    "json": text.write_json,
}

"""Handing a finished report to a browser or a program."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from tournaments.reports.models import Report

_CONTENT_TYPES = {
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "json": "application/json",
    "txt": "text/plain; charset=utf-8",
    "zip": "application/zip",
}


def file_response(report: Report) -> HttpResponse:
    headers = {
        "Content-Disposition": content_disposition_header(as_attachment=True, filename=report.file_name),
        "Cache-Control": "private, no-cache",
    }
    return HttpResponse(bytes(report.content), _CONTENT_TYPES[report.format], headers=headers)

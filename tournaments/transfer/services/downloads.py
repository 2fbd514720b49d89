"""Exports and backups as downloads, for pages and the API alike."""

import shutil
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.http import FileResponse, Http404, HttpResponse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.http import content_disposition_header

from scorekeeper.clubs.models import Club
from scorekeeper.web.storage import naming_storage_faults
from tournaments.events.models import Tournament
from tournaments.transfer.services.backups.files import backup_write, scratch_file
from tournaments.transfer.services.backups.kept import KeptBackup, kept_backups
from tournaments.transfer.services.backups.second_folder import download_note
from tournaments.transfer.services.exports.writing import tournament_export
from tournaments.transfer.services.moving.writing import club_export

_SQLITE = "application/vnd.sqlite3"


def export_response(tournament: Tournament) -> HttpResponse:
    response = HttpResponse(tournament_export(tournament), content_type="application/json")
    response["Content-Disposition"] = str(content_disposition_header(True, f"{tournament.slug}.json"))
    add_never_cache_headers(response)
    return response


def club_response(club: Club) -> FileResponse:
    with naming_storage_faults():
        download = _passing_file()
        club_export(club, download)
    download.seek(0)
    name = f"{club.slug}-{timezone.localdate()}.zip"
    return _uncached(
        FileResponse(download, as_attachment=True, filename=name, content_type="application/zip")
    )


def _passing_file() -> IO[bytes]:
    """The response closes it, which removes it, on Windows too."""
    return TemporaryFile(dir=settings.DATA_FOLDER)


def backup_response() -> FileResponse:
    download = _passing_file()
    with scratch_file() as file:
        backup_write(file)
        with file.open("rb") as backup:
            shutil.copyfileobj(backup, download)
    download.seek(0)
    download_note()
    name = f"scorekeeper-{timezone.localtime():%Y-%m-%d-%H%M}.sqlite3"
    return _uncached(FileResponse(download, as_attachment=True, filename=name, content_type=_SQLITE))


def kept_backup(name: str) -> KeptBackup:
    for backup in kept_backups():
        if backup.name == name:
            return backup
    raise Http404


def kept_backup_response(name: str) -> FileResponse:
    return _uncached(
        FileResponse(kept_backup(name).path.open("rb"), as_attachment=True, content_type=_SQLITE)
    )


def _uncached(response: FileResponse) -> FileResponse:
    add_never_cache_headers(response)
    return response

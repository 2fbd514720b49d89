"""A list on its way through the pages."""

import datetime
from dataclasses import asdict

from django.core.cache import cache
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Member
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.web.wording import say
from tournaments.transfer.models import Upload, UploadState
from tournaments.transfer.queries.reading.grids import read_grids
from tournaments.transfer.services.lists.importing import PLAYERS, Choices, ListImport, Outcome

_KEPT_FOR = datetime.timedelta(days=1)
# An import that has not been heard of for so long went down with its worker.
_SILENCE_SECONDS = 600


def upload_create(
    *, club: Club, kind: str, content: bytes | str, tournament: str = "", name: str = ""
) -> Upload:
    """`content` is a file, or pasted text. `tournament` is the slug that players are entered under."""
    data = content.encode("utf-8-sig", "replace") if isinstance(content, str) else content
    read_grids(data)
    uploads_forget_old()
    choices = Choices(tournament=tournament, name=name)
    return Upload.objects.create(club=club, kind=kind, content=data, choices=asdict(choices))


def uploads_forget_old() -> None:
    Upload.objects.filter(created__lt=timezone.now() - _KEPT_FOR).delete()


def import_of(upload: Upload) -> ListImport:
    choices = Choices(**upload.choices)
    return ListImport(ListImport.read(upload.kind, bytes(upload.content), choices), upload.club, choices)


def upload_store(*, upload: Upload, importing: ListImport, actor: Member | None) -> Outcome:
    with transaction.atomic():
        row = Upload.objects.filter(pk=upload.pk)
        if not row.exclude(state=UploadState.DONE).update(state=UploadState.DONE):
            raise Conflict("imported", _("This list has been imported already."))
        outcome = importing.store(actor, lambda percent: progress_note(upload, percent))
        upload.result_url = _result_url(upload.kind, outcome)
        row.update(
            content=b"",
            choices={},
            message=say(outcome.text),
            result_url=upload.result_url,
            step=outcome.step,
        )
    return outcome


def _result_url(kind: str, outcome: Outcome) -> str:
    if len(outcome.tournaments) != 1:
        return reverse("files" if kind == PLAYERS else "home")
    return reverse("players" if kind == PLAYERS else "desk-standings", args=[outcome.tournaments[0].slug])


def progress_note(upload: Upload, percent: int | None) -> None:
    """In the cache, because what the import's transaction writes is seen only when it ends."""
    cache.set(_progress_key(upload), percent, _SILENCE_SECONDS)


def progress_of(upload: Upload) -> int | None:
    percent: int | None = cache.get(_progress_key(upload))
    return percent


def _progress_key(upload: Upload) -> str:
    return f"upload-{upload.pk}-{upload.created.timestamp()}"

"""What lists and backups do when an earlier feature calls."""

from django.db import transaction

from scorekeeper.clubs.models import Club
from tournaments.events.models import Tournament
from tournaments.transfer.models import Upload, UploadState
from tournaments.transfer.services.backups.after_erasure import erased_names_wipe
from tournaments.transfer.services.lists.importing import PLAYERS
from tournaments.transfer.services.lists.uploads import upload_create


def forget_erased_person(*, club: Club, **_signal: object) -> None:
    transaction.on_commit(erased_names_wipe, robust=True)
    # Any list can be uploaded again.
    Upload.objects.filter(club=club).exclude(state=UploadState.RUNNING).delete()


def preview_pasted_columns(*, tournament: Tournament, text: str, **_signal: object) -> str:
    upload = upload_create(club=tournament.club, kind=PLAYERS, content=text, tournament=tournament.slug)
    return upload.get_absolute_url()

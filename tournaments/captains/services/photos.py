"""Photos of the paper lists. The log keeps no pictures, so none of this is undone."""

import hashlib
from typing import IO

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.pictures import read_picture
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.captains.models import DIGEST_LENGTH, MAX_PHOTOS, PHOTO_SIDE, Photo
from tournaments.leagues.models import Match


def photo_read(match: Match, series: int, table: int, file: IO[bytes]) -> Photo:
    """Unsaved. It takes a moment, so no lock is held yet."""
    content = read_picture(file, longest_side=PHOTO_SIDE, field="photo").content
    file.seek(0)
    origin = hashlib.sha256(file.read()).hexdigest()[:DIGEST_LENGTH]
    return Photo(match=match, series=series, table=table, origin=origin, content=content)


def photo_attach(*, photo: Photo, actor: Member) -> Step | None:
    """None if that table has it already."""
    photos = photo.match.photos
    with journal(photo.match.tournament, actor, results_only=True) as log:
        if photos.filter(series=photo.series, table=photo.table, origin=photo.origin).exists():
            return None
        if photos.count() >= MAX_PHOTOS:
            text = _("A match can have %(limit)s photos. Remove one first.", limit=MAX_PHOTOS)
            raise RuleError("too-many-photos", text, "photo")
        photo.save()
        text = _("Series %(series)s, table %(table)s has a photo.", series=photo.series, table=photo.table)
        return log.step(text)


def photo_remove(*, photo: Photo, actor: Member) -> Step:
    with journal(photo.match.tournament, actor, even_if_finished=actor.is_organiser) as log:
        Photo.objects.filter(pk=photo.pk).delete()
        text = _(
            "A photo of series %(series)s, table %(table)s is removed.",
            series=photo.series,
            table=photo.table,
        )
        return log.step(text)

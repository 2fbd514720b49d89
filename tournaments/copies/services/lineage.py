"""Which revisions of a copy its home may replace: those that it has had itself.

A count could not tell that. A restored laptop, or a second one, soon counts past the newer revision.
"""

from uuid import UUID

from django.db import transaction

from scorekeeper.clubs.models import Club
from tournaments.copies.models import Lineage

# A far side that is further behind than this is replaced only if the organiser says so.
_REVISIONS_KEPT = 2000


def has_had(club: Club, uuid: UUID, revision: str) -> bool:
    lineage = club.lineages.filter(uuid=uuid).first()
    return lineage is not None and revision in lineage.revisions


def revision_note(club: Club, uuid: UUID, revision: str, *, over: str | None = None) -> None:
    """Before it is sent: it may arrive although no answer does. The one that it goes `over` is kept too."""
    with transaction.atomic():
        lineage, _made = Lineage.objects.select_for_update().get_or_create(club=club, uuid=uuid)
        latest = [
            each for each in (over, revision) if each and (each == revision or each in lineage.revisions)
        ]
        revisions = [*(each for each in lineage.revisions if each not in latest), *dict.fromkeys(latest)]
        if revisions != lineage.revisions:
            lineage.revisions = revisions[-_REVISIONS_KEPT:]
            lineage.save()

"""What was deleted and is still kept."""

import datetime

from django.utils import formats, timezone
from django.utils.translation import gettext as _

from scorekeeper.clubs.models import Club
from tournaments.events.models import Tournament
from tournaments.seasons.models import Season

Kept = Tournament | Season


KEPT_FOR = datetime.timedelta(days=30)


_MODELS = (Tournament, Season)


def key_of(kept: Kept) -> str:
    """Such as `season-3`. An address would not do, since something new can take it."""
    return f"{kept._meta.model_name}-{kept.pk}"


def kept_until(kept: Kept) -> datetime.datetime:
    assert kept.deleted
    return kept.deleted + KEPT_FOR


def deleted_where(**conditions: object) -> list[Kept]:
    return [row for model in _MODELS for row in model.with_deleted.filter(**conditions)]


def kept_by(club: Club) -> list[Kept]:
    """What was deleted last comes first."""
    return sorted(
        deleted_where(club=club, deleted__gt=timezone.now() - KEPT_FOR), key=kept_until, reverse=True
    )


def caption(kept: Kept) -> str:
    return formats.date_format(kept.date) if isinstance(kept, Tournament) else _("Season")


def kept_rows(club: Club) -> list[dict[str, object]]:
    return [
        {
            "item": key_of(kept),
            "kind": kept._meta.model_name,
            "slug": kept.slug,
            "name": kept.name,
            "caption": caption(kept),
            "kept_until": kept_until(kept),
        }
        for kept in kept_by(club)
    ]

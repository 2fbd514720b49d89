"""What was deleted and is still kept."""

import datetime

from django.utils import formats, timezone
from django.utils.translation import gettext as _

from scorekeeper.clubs.models import Club
from tournaments.events.models import Tournament
from tournaments.leagues.models import League
from tournaments.seasons.models import Season

Kept = Tournament | Season | League


KEPT_FOR = datetime.timedelta(days=30)


def key_of(kept: Kept) -> str:
    """Such as `season-3`. An address would not do, since something new can take it."""
    return f"{kept._meta.model_name}-{kept.pk}"


def kept_until(kept: Kept) -> datetime.datetime:
    assert kept.deleted
    return kept.deleted + KEPT_FOR


def deleted_where(**conditions: object) -> list[Kept]:
    """A league's matches come and go with it."""
    return [
        *Tournament.with_deleted.filter(match=None, **conditions),
        *Season.with_deleted.filter(**conditions),
        *League.with_deleted.filter(**conditions),
    ]


def kept_by(club: Club) -> list[Kept]:
    """What was deleted last comes first."""
    return sorted(
        deleted_where(club=club, deleted__gt=timezone.now() - KEPT_FOR), key=kept_until, reverse=True
    )


def caption(kept: Kept) -> str:
    if isinstance(kept, League):
        return _("League")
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

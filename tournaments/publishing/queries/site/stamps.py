"""What each event's pages rest on, read for a whole club in a few queries."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from django.db.models import Q
from django.utils import timezone

from scorekeeper.audit.journal import STAMP_HEAD
from scorekeeper.clubs.models import Club
from tournaments.events.models import Adjustment, Entrant, Series, Team, Tournament
from tournaments.events.queries.programme import programme_of
from tournaments.publishing.queries.site.press import digest


@dataclass(frozen=True)
class PublicEvent:
    """`players` are the ids of those who are not hidden. `season` is a slug, if that season is public."""

    pk: int
    slug: str
    stamp: str
    season: str | None
    players: list[int]
    in_play: bool
    listed_as: object


def public_events(club: Club) -> list[PublicEvent]:
    """Those in play first, then the latest.

    An event's own stamp moves with every edit in the club's register, and years of pages would be rendered
    again. So this one takes its tail, and of the rest only what the event can show.
    """
    season_fields = [f"evening__season__{name}" for name in ("slug", "name", "public", "deleted")]
    public = Tournament.objects.filter(club=club, public=True).order_by("-date", "-pk")
    rows = list(public.values_list("pk", "slug", "stamp", "name", "date", "finished", *season_fields))
    people = _people(club.pk, digest([row[2][:STAMP_HEAD] for row in rows]))
    programme, today = programme_of(club, with_copies=False), timezone.localdate()
    running = {each.pk for each in (*programme.running, *programme.unlisted)}
    open_series = Series.objects.filter(tournament__in=public.filter(finished=False), dropped=False)
    unplayed = set(
        open_series.filter(Q(seating="") | Q(tables__sheet__finished=False))
        .values_list("tournament", flat=True)
        .distinct()
    )
    events = []
    for pk, slug, stamp, name, date, finished, *season_row in rows:
        shown, players = people.get(pk, ("", []))
        in_play = pk in unplayed and (pk in running or date > today)
        season_slug, _name, season_public, season_deleted = season_row
        season = season_slug if season_public and not season_deleted else None
        listed_as = (slug, name, date, finished, pk in running, date > today)
        whole = digest(stamp[STAMP_HEAD:], shown, listed_as, season_row, in_play)
        events.append(PublicEvent(pk, slug, whole, season, players, in_play, listed_as))
    return sorted(events, key=lambda event: not event.in_play)


@lru_cache(maxsize=64)
def _people(club_id: int, heads: str) -> dict[int, tuple[str, list[int]]]:
    """By event: a digest of who and which typed texts it names, and its players. Results change neither."""
    club, of_public = Club(pk=club_id), Q(tournament__club=club_id, tournament__public=True)
    register = {row["id"]: row for row in club.players.values()}
    # A team's name or a penalty's reason can name a hidden player who was not there.
    hidden = digest(sorted((key, digest(row)) for key, row in register.items() if row["hidden"]))
    texts, entered = defaultdict(list), defaultdict(list)
    for rows in (
        Team.objects.filter(of_public).values_list("tournament", "name"),
        Adjustment.objects.filter(of_public).values_list("tournament", "reason"),
    ):
        for event, text in rows.order_by("pk"):
            texts[event].append(text)
    for event, player in Entrant.objects.filter(of_public).order_by("pk").values_list("tournament", "player"):
        # One who was entered just now has also changed the heads.
        if player in register:
            entered[event].append(player)
    digests = {key: digest(row) for key, row in register.items()}
    return {
        event: (
            digest(
                [digests[key] for key in entered[event]], texts[event] and (texts[event], withheld, hidden)
            ),
            [key for key in entered[event] if not register[key]["hidden"]],
        )
        for event, withheld in club.events.values_list("pk", "withheld_texts")
    }

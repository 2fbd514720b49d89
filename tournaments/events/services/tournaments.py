"""A tournament from its making to its end."""

import datetime
from itertools import count
from typing import Any

from django.db.models import Model
from django.utils import timezone
from django.utils.text import slugify

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.base.files import RESERVED_NAMES
from scorekeeper.clubs.models import Club, Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined
from tournaments.events.models import Series, Tournament
from tournaments.events.queries.outstanding import outstanding_in
from tournaments.events.queries.schedule import Schedule
from tournaments.events.signals import ranking_changing, tournament_putting_away


def tournament_create(
    *,
    club: Club,
    actor: Member | None,
    name: str,
    date: datetime.date,
    game: str,
    rules: dict[str, Any],
    series: int,
    public: bool,
    slug: str = "",
    demo: bool = False,
) -> Tournament:
    with journal(club, actor, register_only=True) as log:
        if Tournament.objects.filter(slug=slug).exists():
            raise RuleError(
                "slug-taken", _("Another tournament has the address “%(slug)s”.", slug=slug), "slug"
            )
        tournament = log.event = Tournament.objects.create(
            club=club,
            name=name,
            slug=slug or free_slug(Tournament, name, date.isoformat()),
            date=date,
            game=game,
            rules=rules,
            public=public,
            demo=demo,
            place_points=club.place_points,
        )
        Series.objects.bulk_create(
            Series(tournament=tournament, number=number, game=game, rules=rules)
            for number in range(1, series + 1)
        )
        log.step(_("“%(name)s” is made.", name=name))
        return tournament


def free_slug(model: type[Model], name: str, fallback: str) -> str:
    """`fallback` is for a name without Latin letters."""
    stem = slugify(name.casefold().replace("/", "-"))[:50].strip("-") or fallback
    taken = set(model._default_manager.filter(slug__startswith=stem).values_list("slug", flat=True))
    # Its published pages lie in a folder of that name.
    taken |= RESERVED_NAMES
    return stem if stem not in taken else next(f"{stem}-{n}" for n in count(2) if f"{stem}-{n}" not in taken)


def tournament_edit(*, tournament: Tournament, actor: Member, **settings: Any) -> Step | None:
    with journal(tournament, actor, even_if_finished=True) as log:
        log.update(tournament, **settings)
        return log.step_if_changed(_("The tournament's settings are changed."))


def ranking_set(*, tournament: Tournament, actor: Member, **settings: Any) -> Step | None:
    """`settings` are some of its `ranking_settings`."""
    with journal(tournament, actor, even_if_finished=True) as log:
        ranking_changing.send(Tournament, tournament=tournament)
        log.update(tournament, **settings)
        return log.step_if_changed(_("The way of ranking is changed."))


def refuse_while_out(schedule: Schedule) -> None:
    """For steps that would leave lists behind. The organiser may insist."""
    for view in schedule.unfinished:
        if view.out:
            tables = joined(table.table.number for table in view.out[:20])
            text = _(
                "Series %(series)s still has lists out, at table %(tables)s.",
                series=view.series.number,
                tables=tables,
            )
        else:
            text = _(
                "In series %(series)s, %(count)s players have no list yet.",
                series=view.series.number,
                count=len(view.unseated),
            )
        raise Conflict("tables-out", text, "despite_open_tables")


def tournament_finish(
    *, tournament: Tournament, actor: Member | None, despite_open_tables: bool = False
) -> Step | None:
    with journal(tournament, actor, even_if_finished=True) as log:
        if tournament.finished:
            return None
        outstanding = outstanding_in(tournament)
        if outstanding.awaits_results and not despite_open_tables:
            raise Conflict("tables-out", joined(outstanding.sentences, " "), "despite_open_tables")
        log.update(tournament, finished=True)
        return log.step(joined([_("The tournament is finished."), *outstanding.sentences], " "))


def tournament_reopen(*, tournament: Tournament, actor: Member) -> Step | None:
    with journal(tournament, actor, even_if_finished=True) as log:
        log.update(tournament, finished=False)
        return log.step(_("The tournament is open again.")) if log.changes else None


def tournament_delete(*, tournament: Tournament, actor: Member) -> Step:
    """It is kept for a while: see `tournaments.deleted`."""
    with journal(tournament.club, actor) as log:
        tournament_putting_away.send(Tournament, tournament=tournament)
        log.update(tournament, deleted=timezone.now())
        return log.step(_("“%(name)s” is deleted.", name=tournament.name))

"""A season, its tables, and which tournaments are its evenings."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import ngettext
from tournaments.events.models import Tournament
from tournaments.events.services.tournaments import free_slug
from tournaments.seasons.models import MAX_EVENINGS, MAX_TABLES, Evening, Season, SeasonTable
from tournaments.seasons.services.stand_ins import lists_ahead_take
from tournaments.standings.season_rules import Rule


def season_create(
    *, club: Club, actor: Member | None, name: str, public: bool, slug: str = "", like: Season | None = None
) -> Season:
    """It has the tables of the season that it is `like`, or else one that adds up all points."""
    with journal(club, actor) as log:
        if Season.objects.filter(slug=slug).exists():
            raise RuleError("slug-taken", _("Another season has the address “%(slug)s”.", slug=slug), "slug")
        slug = slug or free_slug(Season, name, "season")
        season = Season.objects.create(club=club, name=name, slug=slug, public=public)
        tables = like.tables.all() if like else [SeasonTable(name=gettext("All series"))]
        SeasonTable.objects.bulk_create(
            SeasonTable(season=season, name=table.name, options=table.options | {"compare_games": True})
            for table in tables
        )
        log.step(_("“%(name)s” is made.", name=name))
        return season


def season_edit(*, season: Season, actor: Member, **settings: Any) -> Step | None:
    with journal(season.club, actor) as log:
        log.update(season, **settings)
        return log.step_if_changed(_("The settings of “%(name)s” are changed.", name=season.name))


def season_delete(*, season: Season, actor: Member) -> Step:
    """It is kept for a while. Its evenings are tournaments of their own, free to join another season."""
    with journal(season.club, actor) as log:
        log.update(season, deleted=timezone.now())
        return log.step(_("“%(name)s” is deleted.", name=season.name))


def tournaments_in_no_season(club_id: int) -> QuerySet[Tournament]:
    taken = Evening.objects.filter(season__club=club_id, season__deleted=None)
    return Tournament.objects.filter(club=club_id, match=None).exclude(evening__in=taken)


def evenings_join(log: Journal, season: Season, tournaments: Sequence[Tournament]) -> None:
    for evening in Evening.objects.filter(tournament__in=tournaments, season__deleted__isnull=False):
        log.delete(evening)
    if taken := Evening.objects.filter(tournament__in=tournaments).first():
        text = _(
            "“%(name)s” is in the season “%(season)s” already.",
            name=taken.tournament.name,
            season=taken.season.name,
        )
        raise Conflict("in-a-season", text, "tournaments")
    if season.evenings.count() + len(tournaments) > MAX_EVENINGS:
        raise RuleError("too-many-evenings", _("A season can have %(limit)s evenings.", limit=MAX_EVENINGS))
    log.create_all([Evening(season=season, tournament=tournament) for tournament in tournaments])


def evenings_add(*, season: Season, actor: Member | None, tournaments: Sequence[Tournament]) -> Step:
    with journal(season.club, actor) as log:
        evenings_join(log, season, tournaments)
        for tournament in tournaments:
            lists_ahead_take(log, season, tournament)
        text = ngettext(
            "%(count)s evening is put into “%(season)s”.",
            "%(count)s evenings are put into “%(season)s”.",
            len(tournaments),
            season=season.name,
        )
        return log.step(text)


def evening_take_out(*, season: Season, actor: Member, tournament: Tournament) -> Step:
    with journal(season.club, actor) as log:
        for evening in season.evenings.filter(tournament=tournament):
            log.delete(evening)
        return log.step(
            _("“%(name)s” is taken out of “%(season)s”.", name=tournament.name, season=season.name)
        )


def table_add(*, season: Season, actor: Member | None, name: str, rule: Rule) -> tuple[Step, SeasonTable]:
    with journal(season.club, actor) as log:
        if season.tables.count() >= MAX_TABLES:
            raise RuleError("too-many-tables", _("A season can have %(limit)s rankings.", limit=MAX_TABLES))
        table = SeasonTable(season=season, name=name, options=asdict(rule))
        _refuse_namesake(table, name)
        log.create(table)
        return log.step(_("The ranking “%(name)s” is added.", name=name)), table


def table_edit(*, table: SeasonTable, actor: Member, name: str, rule: Rule) -> Step | None:
    with journal(table.season.club, actor) as log:
        _refuse_namesake(table, name)
        log.update(table, name=name, options=asdict(rule))
        return log.step_if_changed(_("The ranking “%(name)s” is changed.", name=name))


def table_remove(*, table: SeasonTable, actor: Member) -> Step:
    with journal(table.season.club, actor) as log:
        log.delete(table)
        return log.step(_("The ranking “%(name)s” is removed.", name=table.name))


def _refuse_namesake(table: SeasonTable, name: str) -> None:
    if table.season.tables.filter(name=name).exclude(pk=table.pk).exists():
        raise RuleError("name-taken", _("The season has a ranking “%(name)s” already.", name=name), "name")

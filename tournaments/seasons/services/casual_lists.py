"""A casual list counts toward a season as a copy, which nobody with its link can change."""

from collections import Counter
from collections.abc import Sequence

from django.utils.formats import date_format
from django.utils.translation import gettext

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step, written_by
from scorekeeper.base.errors import Conflict
from scorekeeper.casual.queries.counting import evening_with_copy
from scorekeeper.clubs.models import Event, Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined
from scorekeeper.sheets.models import Entry, EntryKind, Seat, Sheet
from scorekeeper.sheets.queries.changes import Change
from scorekeeper.sheets.services.ledger import reload
from scorekeeper.sheets.services.lists import table_change
from tournaments.events.models import Entrant, SeatingWay, Series, Table, Tournament
from tournaments.events.services.entrants import entrants_lacking
from tournaments.events.services.tables import sheet_for
from tournaments.events.services.tournaments import tournament_create
from tournaments.seasons.models import Season
from tournaments.seasons.services.organising import evenings_join


def casual_list_count(*, sheet: Sheet, actor: Member, season: Season, players: Sequence[Player]) -> Step:
    """`players` are by seat; those who are not stored yet become the club's. An open list is closed."""
    with journal(season.club, actor):
        reload(sheet)
        _check(sheet, season, players)
        if not sheet.finished:
            table_change(sheet, actor, None, closes_after=sheet.deals_played)
        Player.objects.bulk_create(player for player in players if player.pk is None)
        evening = _evening_for(sheet, season) or _new_evening(sheet, actor, season)
        with journal(evening, actor, even_if_finished=True) as log:
            Entrant.objects.bulk_create(entrants_lacking(evening, players, field="players"))
            _copy(log, sheet, _series_for(sheet, evening, players), players)
            Event.objects.filter(pk=evening.pk).update(finished=True)
            Sheet.objects.filter(pk=sheet.pk).update(counted_in=evening.uuid)
            names = joined(player.name for player in players)
            return log.step(
                _("The casual list of %(names)s counts toward “%(season)s”.", names=names, season=season.name)
            )


def _check(sheet: Sheet, season: Season, players: Sequence[Player]) -> None:
    if evening := evening_with_copy(sheet, season.club_id):
        raise Conflict("counted-already", _("This list counts already, in “%(name)s”.", name=evening.name))
    if not sheet.has_results:
        raise Conflict("no-results", _("This list has no deal yet."))
    if len(players) != len(sheet.seat_list):
        raise RuleError("seat-count", _("Say for each name of the list who that is."), "players")
    for player, times in Counter(player for player in players if player.pk).items():
        if times > 1:
            raise RuleError("seated-twice", _("%(player)s is named twice.", player=player.name), "players")


def _evening_for(sheet: Sheet, season: Season) -> Tournament | None:
    """The casual lists of one day make one evening."""
    made_of_lists = Sheet.objects.filter(event=None, counted_in__isnull=False).values("counted_in")
    return season.tournaments.filter(date=sheet.played_on, uuid__in=made_of_lists).last()


def _new_evening(sheet: Sheet, actor: Member, season: Season) -> Tournament:
    evening = tournament_create(
        club=season.club,
        actor=actor,
        name=gettext("Casual lists, %(date)s") % {"date": date_format(sheet.played_on)},
        date=sheet.played_on,
        game=sheet.game,
        rules=sheet.rules,
        series=0,
        public=season.public,
    )
    evenings_join(Journal(season.club_id, evening, actor), season, [evening])
    return evening


def _series_for(sheet: Sheet, evening: Tournament, players: Sequence[Player]) -> Series:
    """The first with these rules in which none of the players has a seat, or else one more."""
    rules, all_series = sheet.engine.read_rules(sheet.rules), list(evening.series.all())
    for series in all_series:
        is_alike = (series.game, series.rules_in_force) == (sheet.game, rules)
        if (
            is_alike
            and series.seating
            and not (series.dropped or series.seats.filter(player__in=players).exists())
        ):
            return series
    return Series.objects.create(
        tournament=evening,
        number=len(all_series) + 1,
        game=sheet.game,
        rules=sheet.rules,
        seating=SeatingWay.TYPED,
    )


def _copy(log: Journal, sheet: Sheet, series: Series, players: Sequence[Player]) -> None:
    """Its history begins with the whole list."""
    copy = sheet_for(series, players, sheet.contents)
    copy.version = 1
    copy.save()
    Seat.objects.bulk_create(copy.seat_list)
    fields = {name: value for name, value in sheet.contents.items() if name != "deals"}
    change = Change.on({}, add=sheet.deals, **fields).as_json()
    Entry.objects.create(sheet=copy, sequence=1, kind=EntryKind.TABLE, change=change, **written_by(log.actor))
    last = max(series.tables.values_list("number", flat=True), default=0)
    Table.objects.create(series=series, number=last + 1, sheet=copy)

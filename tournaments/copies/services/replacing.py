"""Making a copy's rows equal what was read. The caller holds the transaction.

Rows that are the same keep their ids, since open pages name them. That also keeps the transaction short.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from itertools import takewhile
from typing import Any

from django.db.models import QuerySet

from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Player
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Seat, Sheet
from tournaments.copies.models import Copy
from tournaments.copies.queries import list_name
from tournaments.copies.services import parts as public
from tournaments.copies.services.leagues import LeagueCopy, matches_link
from tournaments.copies.services.reading import SeasonCopy, TournamentCopy
from tournaments.deleted.services import tournament_rows_delete
from tournaments.events.models import Entrant, Series, Table, Team, Tournament
from tournaments.leagues.models import Deduction, Match, MatchDay
from tournaments.seasons.models import Evening, SeasonTable
from tournaments.transfer.services.building import tables_store
from tournaments.transfer.services.exports import parts

# Nothing names these rows, so they are simply made anew.
_PLAIN_PARTS = [parts.MEMBERSHIP, *public.LISTS.values()]
_ENTRANT_FIELDS = [name for name in public.ENTRANT.fields if name != "start_number"]


def tournament_replace(copy: Copy, read: TournamentCopy, lists: dict[str, str]) -> None:
    """`lists` names all its tables. Those that were not sent must be here with the same digest."""
    tournament, rows = read.tournament, read.rows
    tournament.id = tournament.pk = copy.tournament_id
    tournament.save()
    kept = {name for name in lists if name not in read.tables}
    if any(copy.lists.get(name) != lists[name] for name in kept) or read.tables.keys() - lists.keys():
        raise _lists_differ()
    _sheets_clear(read, kept)
    Match.objects.filter(tournament=tournament).delete()
    for part in _PLAIN_PARTS:
        part.model._default_manager.filter(**{part.owner: tournament.pk}).delete()

    players = read.holder.players.filter(uuid__in=[each.uuid for each in rows[Player]])
    _merge(players, rows[Player], lambda each: each.uuid)
    _merge(
        tournament.entrants.select_related("player"),
        rows[Entrant],
        lambda each: (each.start_number, each.player.pk),
        _ENTRANT_FIELDS,
    )
    _merge(tournament.series.all(), rows[Series], lambda each: each.number, public.SERIES.fields)
    _merge(tournament.teams.all(), rows[Team], lambda each: (each.kind, each.name), ["lot"])
    for part in _PLAIN_PARTS:
        part.model._default_manager.bulk_create(rows[part.model])
    tables_store(list(read.tables.values()))
    _players_forget(read.holder)

    copy.tournament, copy.lists = tournament, lists
    for season_copy in copy.club.copies.exclude(season=None):
        if str(copy.uuid) in season_copy.lists:
            _evenings_link(season_copy)
    for league_copy in copy.club.copies.exclude(league=None):
        if str(copy.uuid) in league_copy.lists:
            matches_link(league_copy, [str(copy.uuid)])


def _lists_differ() -> Conflict:
    text = _("The lists that were left out are not those that are here. Send all of them.")
    return Conflict("lists-differ", text, "lists")


def _sheets_clear(read: TournamentCopy, kept: Collection[str]) -> None:
    """Deletes all but the `kept`, which must fit the new series and players."""
    series = {each.number: each for each in read.rows[Series]}
    tables = Table.objects.filter(series__tournament=read.tournament)
    outdated = []
    for number, table, sheet in tables.values_list("series__number", "number", "sheet"):
        if (name := list_name(number, table)) not in kept:
            outdated.append(sheet)
        if name in read.tables:
            read.tables[name].sheet.pk = sheet
    Sheet.objects.filter(pk__in=outdated).only("pk").delete()

    for stored in read.tournament.series.exclude(tables=None):
        new = series.get(stored.number)
        if not (new and new.seating and (new.game, new.rules) == (stored.game, stored.rules)):
            raise _lists_differ()
    seats = Seat.objects.filter(sheet__event=read.tournament).values_list("sitting__number", "player__uuid")
    entered = {each.uuid for each in read.rows[Player]}
    sent = {
        (built.table.series.number, seat.player and seat.player.uuid)
        for built in read.tables.values()
        for seat in built.sheet.seat_list
    }
    if any(uuid not in entered or (number, uuid) in sent for number, uuid in seats):
        raise _lists_differ()


def _merge(
    stored: QuerySet[Any], rows: Sequence[Any], key: Callable[[Any], Hashable], fields: Sequence[str] = ()
) -> None:
    """Afterwards `stored` is `rows`. One with the `key` of a stored row takes its id."""
    left = {key(each): each for each in stored}
    new, changed = [], []
    for row in rows:
        if (old := left.pop(key(row), None)) is None:
            new.append(row)
            continue
        row.pk = old.pk
        if any(getattr(row, name) != getattr(old, name) for name in fields):
            changed.append(row)
    manager = stored.model._default_manager
    manager.filter(pk__in=[each.pk for each in left.values()]).delete()
    for row in changed:
        manager.filter(pk=row.pk).update(**{name: getattr(row, name) for name in fields})
    manager.bulk_create(new)


def _players_forget(holder: Club) -> None:
    holder.players.filter(entrants=None).delete()


def season_replace(copy: Copy, read: SeasonCopy) -> None:
    season = read.season
    season.pk = copy.season_id
    season.save()
    for table in read.tables:
        table.season = season
    # Rankings stand in the order of their ids.
    pairs = zip(season.tables.all(), read.tables, strict=False)
    in_order = [old.pk for old, _new in takewhile(lambda pair: pair[0].name == pair[1].name, pairs)]
    season.tables.exclude(pk__in=in_order).delete()
    _merge(SeasonTable.objects.filter(season=season), read.tables, lambda each: each.name, ["options"])
    copy.season, copy.lists = season, {str(uuid): place for place, uuid in enumerate(read.evenings, 1)}
    _evenings_link(copy)


def _evenings_link(copy: Copy) -> None:
    """An evening and its season may arrive in either order."""
    assert copy.season
    evenings = Tournament.objects.filter(club=copy.season.club_id, uuid__in=list(copy.lists))
    (Evening.objects.filter(season=copy.season) | Evening.objects.filter(tournament__in=evenings)).delete()
    Evening.objects.bulk_create(
        Evening(season=copy.season, tournament_id=pk, place=copy.lists[str(uuid)])
        for pk, uuid in evenings.values_list("pk", "uuid")
    )


def league_replace(copy: Copy, read: LeagueCopy) -> None:
    league = read.league
    league.pk = copy.league_id
    league.save()
    league.days.all().delete()
    Deduction.objects.filter(squad__league=league).delete()
    _merge(league.squads.all(), read.squads, lambda each: each.name, public.SQUAD.fields)
    Deduction.objects.bulk_create(read.deductions)
    MatchDay.objects.bulk_create(read.days)
    copy.league, copy.lists = league, read.matches
    matches_link(copy, list(read.matches))


def rows_delete(copy: Copy) -> None:
    if tournament := copy.tournament:
        holder = tournament.club
        Match.objects.filter(tournament=tournament).delete()
        tournament_rows_delete(tournament)
        _players_forget(holder)
    if copy.season:
        copy.season.delete()
    if copy.league:
        copy.league.delete()
    copy.tournament, copy.season, copy.league, copy.lists = None, None, None, {}

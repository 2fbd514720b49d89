"""Starting this week's evening from last week's, and seating it by an order from outside."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.db.models import Q

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined, ngettext
from scorekeeper.people.queries.matching import Register
from tournaments import seating
from tournaments.events.models import SeatingWay, Series, Tournament
from tournaments.events.queries.drafts import Wishes, draw_seed, field_for
from tournaments.events.queries.schedule import Schedule
from tournaments.events.queries.standings import Standings
from tournaments.events.services.entrants import Newcomer, entrants_enter, entrants_lacking
from tournaments.events.services.seating import draft_keep, draft_make
from tournaments.events.services.tournaments import tournament_create
from tournaments.events.signals import evening_started
from tournaments.money.queries.prize_list import series_with_money
from tournaments.seasons.models import Season, SeasonTable
from tournaments.seasons.queries.standings import SeasonStandings
from tournaments.seasons.services.guests import guest_set
from tournaments.seasons.services.organising import evenings_join
from tournaments.seasons.services.stand_ins import lists_ahead_take


def season_of(tournament: Tournament) -> Season | None:
    return Season.objects.filter(evenings__tournament=tournament).first()


def evening_before(tournament: Tournament) -> Tournament | None:
    """In its season, or else among the club's tournaments that are no league's matches."""
    season = season_of(tournament)
    others = season.tournaments if season else Tournament.objects.filter(club=tournament.club_id, match=None)
    earlier = Q(date__lt=tournament.date) | Q(date=tournament.date, pk__lt=tournament.pk)
    return others.filter(earlier).order_by("date", "pk").last()


def next_name(name: str, last: datetime.date, date: datetime.date) -> str:
    """A date in the name moves on, or else a running number.

    >>> days = datetime.date(2026, 1, 9), datetime.date(2026, 1, 16)
    >>> [next_name(name, *days) for name in ("Evening 9", "3. Abend 2026", "Skat 09.01.2026", "Cup 2026")]
    ['Evening 10', '4. Abend 2026', 'Skat 16.01.2026', 'Cup 2026']
    """
    for pattern in ("{0:%Y-%m-%d}", "{0:%d.%m.%Y}", "{0.day}.{0.month}.{0.year}"):
        if pattern.format(last) in name:
            return name.replace(pattern.format(last), pattern.format(date))
    running = r"^\d{1,3}(?=\. )|(?<=[ #])\d{1,3}$|(?<=第)\d{1,3}"
    return re.sub(running, lambda number: str(int(number[0]) + 1), name, count=1)


@transaction.atomic
def evening_start(
    *,
    previous: Tournament,
    actor: Member | None,
    name: str,
    date: datetime.date,
    season: Season | None,
    players: Sequence[Player],
    members: Sequence[str] = (),
    guests: Sequence[str] = (),
) -> tuple[Tournament, list[Step]]:
    """With the settings, series and rules of `previous`. `members` and `guests` are typed names.

    The steps say whom those names have made a member or a guest.
    """
    _refuse_if_ticked(members, players, "members")
    _refuse_if_ticked(guests, players, "guests")
    tournament = _copy(previous, actor, name, date)
    with journal(tournament, actor) as log:
        tied = dict(previous.entrants.values_list("player", "tied_table"))
        ticked = entrants_lacking(tournament, players, field="players")
        for entrant in ticked:
            entrant.tied_table = tied.get(entrant.player_id)
        log.create_all(ticked)
        if players:
            log.step(ngettext("%(count)s player is entered.", "%(count)s players are entered.", len(players)))
        typed = {
            guest: _enter_typed(tournament, actor, names, guest=guest)
            for guest, names in ((False, members), (True, guests))
        }
        if season:
            evenings_join(log, season, [tournament])
            lists_ahead_take(log, season, tournament)
        evening_started.send(Tournament, previous=previous, tournament=tournament, log=log)
        # Undoing this would leave the evening without its season and fees. It can be deleted instead.
        log.changes.clear()
        log.step(_("The evening is started from “%(name)s”.", name=previous.name))
        changed = [step for guest, known in typed.items() if (step := _take_as(log, known, guest=guest))]
    return tournament, changed


def _enter_typed(
    tournament: Tournament, actor: Member | None, names: Sequence[str], *, guest: bool
) -> list[Player]:
    """Gives those whom the club knew as the other kind."""
    if not names:
        return []
    known = set(tournament.club.players.values_list("pk", flat=True))
    _step, entrants = entrants_enter(tournament=tournament, actor=actor, newcomers=list(map(Newcomer, names)))
    Player.objects.filter(pk__in={each.player_id for each in entrants} - known).update(guest=guest)
    return [each.player for each in entrants if each.player_id in known and each.player.guest != guest]


def _take_as(log: Journal, players: Sequence[Player], *, guest: bool) -> Step | None:
    """A step of its own, so that a name in the wrong box can be undone."""
    for player in players:
        guest_set(log, player, guest=guest)
    names = joined(player.name for player in players)
    return log.step_if_changed(
        _("A guest from now on: %(names)s.", names=names)
        if guest
        else _("A member from now on: %(names)s.", names=names)
    )


def _refuse_if_ticked(typed: Sequence[str], players: Sequence[Player], field: str) -> None:
    ticked = Register(players)
    for name in typed:
        if ticked.called(name):
            text = _(
                "%(name)s is ticked already. Enter another player of that name later, at the desk.", name=name
            )
            raise RuleError("ticked-already", text, field)


def _copy(previous: Tournament, actor: Member | None, name: str, date: datetime.date) -> Tournament:
    tournament = tournament_create(
        club=previous.club,
        actor=actor,
        name=name,
        date=date,
        game=previous.game,
        rules=GAMES[previous.game].chosen_rules(previous.rules),
        series=0,
        public=previous.public,
    )
    # Asked now that the club is locked, so that a form that is sent twice makes one evening.
    if Tournament.objects.filter(club=previous.club_id, name=name, date=date).count() > 1:
        raise Conflict("started-already", _("There is a “%(name)s” on that day already.", name=name), "name")
    Tournament.objects.filter(pk=tournament.pk).update(
        place_points=previous.place_points, **previous.ranking_settings
    )
    Series.objects.bulk_create(
        Series(
            tournament=tournament,
            number=number,
            game=series.game,
            rules=series.engine.chosen_rules(series.rules),
        )
        for number, series in enumerate(_series_played(previous), 1)
    )
    return tournament


def _series_played(tournament: Tournament) -> list[Series]:
    """With one that is still on the tables. Of an evening that never began, those that were planned."""
    standings = Standings(tournament, internal=True)
    played = [series for series in series_with_money(standings) if series in standings.series]
    return played or list(standings.planned)


def order_of_evening(tournament: Tournament) -> list[int]:
    """Players' ids, best first."""
    lines = Standings(tournament, internal=True).players.lines
    return [line.entrant.player_id for line in lines if line.rank and line.entrant]


def order_of_table(table: SeasonTable) -> list[int]:
    return [line.player.pk for line in SeasonStandings(table.season, internal=True).ranked(table).lines]


def preview_draw(*, tournament: Tournament, order: Sequence[int] | None) -> None:
    """By lot, or by an `order` of players' ids. Who is not in it sits at the last tables, by their lot."""
    wishes = Wishes(way=SeatingWay.LOT if order is None else SeatingWay.TYPED, seed=draw_seed())
    schedule, typed = Schedule(tournament), []
    if order is not None and schedule.upcoming:
        places = {player: place for place, player in enumerate(order)}
        present = sorted(
            schedule.roster.present, key=lambda each: (places.get(each.player_id, len(order)), each.lot)
        )
        field = replace(
            field_for(schedule, schedule.upcoming, wishes), players=[each.start_number for each in present]
        )
        tables = seating.by_standing(field, wishes.seed)
        typed = [[schedule.roster.by_number[number] for number in table] for table in tables]
    draft_keep(tournament=tournament, draft=draft_make(tournament=tournament, wishes=wishes, typed=typed))

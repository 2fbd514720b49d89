"""Line-ups, substitutes and the seating of a match."""

from collections.abc import Sequence

from django.db import transaction

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined
from scorekeeper.people.queries.matching import Person
from scorekeeper.sheets.models import Seat
from scorekeeper.sheets.services.ledger import reload
from scorekeeper.sheets.services.lists import table_change
from tournaments.captains.queries.line_ups import (
    FEWEST_PLAYERS,
    is_ruled_absent,
    line_ups_of,
    next_series,
    playing_for,
)
from tournaments.captains.services.players import player_named
from tournaments.events.models import MAX_SERIES, Attendance, Entrant, Membership, SeatingWay, Series
from tournaments.events.queries.captions import table_caption
from tournaments.events.queries.drafts import Wishes, draw_seed
from tournaments.events.services.entrants import entrants_lacking
from tournaments.events.services.leaving import make_way
from tournaments.events.services.rows import fresh
from tournaments.events.services.seating import draft_make, seating_post
from tournaments.events.services.tables import seat_of
from tournaments.leagues.models import TEAM_SIZE, Match, Side
from tournaments.leagues.services.line_ups import side_enter


def line_up_give(
    *, side: Side, actor: Member, members: Sequence[Player], others: Sequence[Person], absent: bool
) -> Step | None:
    """From the next series that is not seated. So it also serves a late arrival, or a team that goes home."""
    match = side.match
    with journal(match.tournament, actor) as log:
        side, series = fresh(side), next_series(match)
        if series is None:
            raise Conflict("all-seated", _("Every series is seated. Let a substitute take a player's seat."))
        _refuse_if_ruled_absent(side)
        players = [] if absent else _players(log, side, members, others)
        if series.number == 1:
            for player in players:
                _take_from_a_default_line_up(log, side, player)
                _refuse_if_playing(side, player, 1, "others")
            side_enter(log, side, players)
            log.update(side, absent=absent)
        else:
            _line_up_change(log, side, players, series)
            log.update(side, absent=side.absent and absent)
        log.update(side, lined_up=True)
        values = {"team": side.squad.name, "series": series.number}
        if absent:
            return log.step_if_changed(_("%(team)s is absent from series %(series)s on.", **values))
        names = joined(player.name for player in players)
        return log.step_if_changed(
            _("%(team)s, from series %(series)s on: %(names)s.", names=names, **values)
        )


def _refuse_if_ruled_absent(side: Side) -> None:
    if is_ruled_absent(side):
        raise Conflict(
            "absent", _("The league's manager has scored %(team)s as absent.", team=side.squad.name)
        )


def _players(log: Journal, side: Side, members: Sequence[Player], others: Sequence[Person]) -> list[Player]:
    players = list(dict.fromkeys([*members, *(player_named(log, side, person) for person in others)]))
    if not FEWEST_PLAYERS <= len(players) <= TEAM_SIZE:
        text = _("A team plays with four players, or with three. These are %(count)s.", count=len(players))
        raise RuleError("team-size", text, "players")
    return players


def _take_from_a_default_line_up(log: Journal, side: Side, player: Player) -> None:
    """Being among the first four of another squad is not yet playing for it."""
    for other in side.match.sides.filter(lined_up=False, team__memberships__entrant__player=player):
        if other != side:
            side_enter(log, other, [each.player for each in playing_for(other) if each.player != player])
            log.mention(_("“%(team)s” has one player fewer.", team=other.squad.name))


def _refuse_if_playing(side: Side, player: Player, series_number: int, field: str) -> None:
    memberships = Membership.objects.filter(
        team__side__match=side.match_id, entrant__player=player, last_series__gte=series_number
    )
    if taken := memberships.exclude(team=side.team_id).first():
        text = _(
            "%(player)s plays for %(team)s in this match. For another person of that name, add an initial.",
            player=player.name,
            team=taken.team.name,
        )
        raise Conflict("in-a-team", text, field)


def _line_up_change(log: Journal, side: Side, players: Sequence[Player], series: Series) -> None:
    playing = playing_for(side)
    for entrant in playing:
        if entrant.player not in players:
            _membership_end(log, side, entrant, series.number - 1)
        log.update(entrant, attendance=Attendance.PRESENT if entrant.player in players else Attendance.LEFT)
    for player in players:
        if all(each.player != player for each in playing):
            _refuse_if_playing(side, player, series.number, "others")
            _membership_begin(log, side, player, series.number)


def _membership_end(log: Journal, side: Side, entrant: Entrant, last_series: int) -> None:
    membership = side.team.memberships.get(entrant=entrant, last_series=MAX_SERIES)
    if membership.first_series > last_series:
        log.delete(membership)
    else:
        log.update(membership, last_series=last_series)


def _membership_begin(log: Journal, side: Side, player: Player, first_series: int) -> Entrant:
    tournament = side.match.tournament
    log.create_all(entrants_lacking(tournament, [player]))
    entrant = tournament.entrants.get(player=player)
    log.update(entrant, attendance=Attendance.PRESENT)
    log.create(Membership(team=side.team, entrant=entrant, first_series=first_series))
    return entrant


def substitute_send_on(
    *,
    side: Side,
    actor: Member,
    leaver: Entrant,
    substitute: Player | Person,
    series: Series,
    after_deal: int | None,
) -> Step:
    """For the rest of the match. In mid-list each has a column of their own, and the team gets both."""
    with journal(side.match.tournament, actor) as log:
        side, leaver, series = fresh(side), fresh(leaver), fresh(series)
        _refuse_if_ruled_absent(side)
        if not side.team.memberships.filter(
            entrant=leaver, first_series__lte=series.number, last_series=MAX_SERIES
        ).exists():
            text = _(
                "%(player)s does not play series %(series)s for this team.",
                player=leaver.label,
                series=series.number,
            )
            raise RuleError("not-a-member", text, "series")
        player = player_named(log, side, substitute) if isinstance(substitute, Person) else substitute
        _refuse_if_playing(side, player, series.number, "other")
        if side.team.memberships.filter(entrant__player=player, last_series__gte=series.number).exists():
            text = _("%(player)s plays series %(series)s already.", player=player.name, series=series.number)
            raise Conflict("in-a-team", text, "substitute")
        seat = seat_of(series, leaver)
        played = _deals_played(side.match, seat, after_deal) if seat else 0
        _membership_end(log, side, leaver, series.number if played else series.number - 1)
        sub = _membership_begin(log, side, player, series.number)
        if seat and played:
            _take_the_chair(log, seat, sub, played + 1)
        make_way(log, leaver, sub, series)
        log.update(side, lined_up=True)
        text = _(
            "From series %(series)s, %(sub)s plays for “%(team)s” in place of %(player)s.",
            series=series.number,
            sub=sub.label,
            team=side.squad.name,
            player=leaver.label,
        )
        return log.step(text)


def _deals_played(match: Match, seat: Seat, typed: int | None) -> int:
    """By the replaced player. A phone's list knows; of a paper list the captain must say."""
    sheet = seat.sheet
    if sheet.finished:
        raise Conflict("list-over", _("That table's list is complete."), "series")
    if typed is None and not sheet.deals_played:
        ask = _("Their table has no deal entered. Type how many it has played: 0 if none.")
        raise RuleError("missing", ask, "after_deal")
    played = sheet.deals_played if typed is None else typed
    if played < sheet.deals_played:
        text = _(
            "The list has %(count)s deals. Take back the substitute's, and enter them after this step.",
            count=sheet.deals_played,
        )
        raise Conflict("deals-entered", text, "after_deal")
    if sheet.length and played >= sheet.length:
        raise RuleError("list-over", _("The list ended with deal %(last)s.", last=sheet.length), "after_deal")
    if played and not match.day.league.substitutes_in_mid_list:
        raise Conflict("mid-list", _("This league allows substitutes only between two series."), "series")
    return played


def _take_the_chair(log: Journal, seat: Seat, sub: Entrant, deal: int) -> None:
    sheet = seat.sheet
    number = len(sheet.names) + 1
    log.create(Seat(sheet=sheet, number=number, player=sub.player, sitting_id=seat.sitting_id))
    reload(sheet)
    changes = [{"deal": deal, "leaves": seat.number}, {"deal": deal, "joins": number, "for": seat.number}]
    table_change(sheet, log.actor, log, changes=[*sheet.contents.get("changes", []), *changes])
    text = _(
        "%(table)s: %(player)s joins from deal %(deal)s.",
        table=table_caption(sheet.table),
        player=sub.label,
        deal=deal,
    )
    log.mention(text)


@transaction.atomic
def match_seat(*, match: Match, actor: Member, number: int | None, whole_match: bool) -> list[Step]:
    """`number` is the series that the caller believes to be next. Lists may still be out."""
    if lacking := [each.side.squad.name for each in line_ups_of(match) if each.is_lacking]:
        text = _("Give the line-up of %(teams)s first, or mark the team as absent.", teams=joined(lacking))
        raise Conflict("line-up-lacking", text)
    tournament, steps = match.tournament, list[Step]()
    while not steps or (whole_match and next_series(match)):
        wishes = Wishes(way=SeatingWay.PLAN, seed=draw_seed())
        draft = draft_make(tournament=tournament, wishes=wishes, number=None if steps else number)
        steps.append(
            seating_post(tournament=tournament, actor=actor, draft=draft, despite_open_tables=True)[0]
        )
    return steps

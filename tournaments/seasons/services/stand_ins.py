"""Playing ahead and catching up. Only the line of the player for whom the list counts is kept."""

import datetime
from typing import Any

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Attendance, Entrant, Tournament
from tournaments.events.services.entrants import entrants_lacking
from tournaments.events.services.rows import fresh
from tournaments.events.services.tables import refuse_if_dropped, seat_of
from tournaments.seasons.models import ListAhead, Season, StandIn
from tournaments.seasons.queries.stand_ins import lists_waiting


def list_catch_up(
    *, tournament: Tournament, actor: Member, player: Player, number: int, **figures: Any
) -> Step | None:
    """For an evening that has been started. It replaces what was typed for that player and series."""
    with journal(tournament, actor, even_if_finished=True) as log:
        series = tournament.series.filter(number=number).first()
        if series is None or (tournament.finished and not series.seating):
            text = _("“%(name)s” has no series %(number)s.", name=tournament.name, number=number)
            raise RuleError("no-such-series", text, "series")
        refuse_if_dropped(series)
        entrant = _entrant(log, tournament, player)
        if seat_of(series, entrant) or series.byes.filter(entrant=entrant).exists():
            text = _(
                "%(player)s has a place in series %(number)s of that evening, and that one counts.",
                player=entrant.label,
                number=number,
            )
            raise Conflict("seated-already", text, "player")
        if not (entrant.seats.exists() or entrant.byes.exists()):
            # Or else the next seating would wait for them.
            log.update(entrant, attendance=Attendance.ELSEWHERE)
        _store(log, StandIn, figures, entrant=entrant, number=number)
        return log.step_if_changed(
            _(
                "%(player)s has played series %(number)s of “%(name)s” on another day: %(points)s points.",
                player=entrant.label,
                number=number,
                name=tournament.name,
                points=figures["points"],
            )
        )


def list_play_ahead(
    *, season: Season, actor: Member, player: Player, date: datetime.date, number: int, **figures: Any
) -> Step | None:
    with journal(season.club, actor) as log:
        if tournament := season.tournaments.filter(date=date).last():
            return list_catch_up(tournament=tournament, actor=actor, player=player, number=number, **figures)
        if season.tournaments.filter(date__gt=date).exists():
            raise RuleError("no-such-evening", _("The season had no evening on that day."), "date")
        _store(log, ListAhead, figures, season=season, player=player, date=date, number=number)
        return log.step_if_changed(
            _(
                "%(player)s has played series %(number)s ahead: %(points)s points. It counts on its evening.",
                player=player.name,
                number=number,
                points=figures["points"],
            )
        )


def list_remove(*, season: Season, actor: Member, row: StandIn | ListAhead) -> Step:
    scope = row.entrant.tournament if isinstance(row, StandIn) else season.club
    with journal(scope, actor, even_if_finished=True) as log:
        row = fresh(row)
        name = row.entrant.label if isinstance(row, StandIn) else row.player.name
        log.delete(row)
        if isinstance(row, StandIn) and _is_idle(row.entrant):
            log.delete(row.entrant)
        return log.step(
            _(
                "The list that %(player)s played for series %(number)s is removed.",
                player=name,
                number=row.number,
            )
        )


def lists_ahead_take(log: Journal, season: Season, tournament: Tournament) -> None:
    for row in lists_waiting(season, tournament.date):
        entrant = _entrant(log, tournament, row.player)
        if not entrant.stand_ins.filter(number=row.number).exists():
            log.create(StandIn(entrant=entrant, number=row.number, **row.figures))
            if isinstance(row, ListAhead):
                log.delete(row)


def lists_hand_over(log: Journal, rows: Any, **owner: Entrant | Player) -> None:
    """When two records are merged. `owner` names the field, and the row that is kept."""
    ((field, keep),) = owner.items()
    for row in rows:
        place = {name: getattr(row, name) for name in ("season", "date") if isinstance(row, ListAhead)}
        if rows.model.objects.filter(number=row.number, **place, **owner).exists():
            text = _(
                "Both have played series %(number)s on another day. Remove one list first.", number=row.number
            )
            raise Conflict("both-played", text, "double")
        log.update(row, **{f"{field}_id": keep.pk})


def _entrant(log: Journal, tournament: Tournament, player: Player) -> Entrant:
    log.create_all(entrants_lacking(tournament, [player], Attendance.ELSEWHERE, field="player"))
    return tournament.entrants.get(player=player)


def _store(log: Journal, model: type[StandIn | ListAhead], figures: dict[str, Any], **place: object) -> None:
    if row := model.objects.filter(**place).first():
        log.update(row, **figures)
    else:
        log.create(model(**place, **figures))


def _is_idle(entrant: Entrant) -> bool:
    """Entered for another day's list alone, with nothing else that hangs on them."""
    related = (each for each in Entrant._meta.related_objects if each.one_to_many)
    return entrant.attendance == Attendance.ELSEWHERE and not (
        entrant.seats.exists()
        or any(getattr(entrant, str(each.get_accessor_name())).exists() for each in related)
    )

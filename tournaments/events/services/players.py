"""A player's record, which holds for all the club's events."""

from collections.abc import Iterable
from typing import Any

from scorekeeper.audit.journal import Journal, journal, stamp_all_events
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import NAME_LENGTH, Member, Player
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.details import details_of_a_mere_name
from scorekeeper.people.services import refuse_anothers_pass_number
from tournaments.events.models import Entrant, Team, Tournament
from tournaments.events.services.rows import fresh
from tournaments.events.signals import guest_changing

MAX_START_NUMBER = 99_999
_PLAYER = Player._meta.label_lower


def player_edit(
    *,
    actor: Member,
    who: Player | Entrant,
    tied_table: int | None = None,
    start_number: int | None = None,
    **details: Any,
) -> Step | None:
    """An entrant also has a `tied_table` and a `start_number`; their step is the tournament's."""
    scope = who.tournament if isinstance(who, Entrant) else actor.club
    with journal(scope, actor, even_if_finished=True) as log:
        who = fresh(who)
        player = who.player if isinstance(who, Entrant) else who
        if isinstance(who, Entrant):
            log.update(who, tied_table=tied_table)
            entrant_renumber(log, who, start_number or who.start_number)
        refuse_anothers_pass_number(player, details.get("pass_number", ""))
        former_name = player.name
        teams_rename(log, player, details.get("name", player.name))
        if details.get("guest", player.guest) != player.guest:
            guest_changing.send(Player, log=log, player=player)
        log.update(player, **details)
        if player.erased and (player.name != former_name or not player.hidden):
            # The record stands for a person again.
            log.update(player, erased=False)
        stamp_all_events(player.club_id)
        label = who.label if isinstance(who, Entrant) else who.name
        return log.step_if_changed(_("The details of %(player)s are changed.", player=label))


def start_number_taken(number: int, holder: Player, field: str | None) -> Conflict:
    text = _("Start number %(number)s belongs to %(name)s.", number=number, name=holder.name)
    return Conflict("start-number-taken", text, field)


def entrant_renumber(log: Journal, entrant: Entrant, number: int) -> None:
    if number == entrant.start_number:
        return
    if entrant.seats.exists() or entrant.byes.exists():
        text = _("%(player)s has been seated, and keeps that start number.", player=entrant.label)
        raise Conflict("seated", text, "start_number")
    if holder := entrant.tournament.entrants.filter(start_number=number).first():
        raise start_number_taken(number, holder.player, "start_number")
    log.update(entrant, start_number=number)


def teams_rename(log: Journal, player: Player, new_name: str) -> None:
    """A team that is called after its members would otherwise keep a name that nothing hides."""
    if new_name == player.name:
        return
    for team in Team.objects.filter(memberships__entrant__player=player).distinct():
        members = team.name.split(" / ")
        if len(team.name) == NAME_LENGTH and members[-1] and player.name.startswith(members[-1]):
            # The last name was cut off.
            members[-1] = player.name
        name = " / ".join(new_name if each == player.name else each for each in members)[:NAME_LENGTH]
        others = Team.objects.filter(tournament=team.tournament_id, kind=team.kind).exclude(pk=team.pk)
        if others.filter(name=name).exists():
            name = f"{name[: NAME_LENGTH - 20]} / {team.pk}"
        log.update(team, name=name)


def players_made_by(tournament: Tournament) -> set[int]:
    """The ids of those whom the club did not know until they were entered here."""
    return _made_in(tournament.steps.filter(undoes=None, changes__icontains=_PLAYER))


def _made_in(steps: Iterable[Step]) -> set[int]:
    changes = (change for step in steps for change in step.changes)
    return {each["pk"] for each in changes if each.get("model") == _PLAYER and each["before"] is None}


def players_only_named(tournament: Tournament) -> set[int]:
    """Those whom it made, and of whom the club knows no more than a name and a home club."""
    bare = Player.objects.filter(pk__in=players_made_by(tournament), **details_of_a_mere_name())
    return set(bare.values_list("pk", flat=True))


def players_invented(tournament: Tournament) -> set[int]:
    """Those whom a demo began with. Whoever was entered later may be a real person."""
    return _made_in(tournament.steps.order_by("pk")[:2]) if tournament.demo else set()

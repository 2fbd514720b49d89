"""Storing the people whom the matcher has placed."""

from collections.abc import Collection, Sequence
from dataclasses import fields
from typing import Any
from uuid import uuid4

from scorekeeper.audit.journal import Journal
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Player
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.details import details_gained, details_of
from scorekeeper.people.queries.matching import Match, Person, Register, number_is_anothers


def players_store(log: Journal, matches: Collection[Match]) -> dict[int, Player]:
    """By row. A known player gains what their record lacked; nothing in it is overwritten."""
    own = {
        match.row: match.player or Player(club_id=log.club_id, name=match.person.name)
        for match in matches
        if not match.same_as
    }
    players = {match.row: own[(match.same_as or match).row] for match in matches}
    for match in matches:
        player = players[match.row]
        gained = {} if match.by_figures else details_gained(player, _storable(match, match.person.details))
        if player.pk:
            log.update(player, **gained)
        else:
            for name, value in gained.items():
                setattr(player, name, value)
    log.create_all([player for player in own.values() if player.pk is None])
    return players


def _storable(match: Match, details: dict[str, Any]) -> dict[str, Any]:
    return details | {"pass_number": ""} if match.number_is_taken else details


def players_take_in(log: Journal, listed: Sequence[Player], *, by_name: bool) -> list[Player]:
    """The organisation's record for each of an export's unsaved players. This is not undone.

    Names count only `by_name`, for a file that is the organisation's own.
    """
    register = Register.of(log.club_id)
    people = [
        Person(**{field.name: getattr(each, field.name) for field in fields(Person)}) for each in listed
    ]
    players, uuids = [], set()
    for match, player in zip(register.match_apart(people, by_name=by_name), listed, strict=True):
        if match.number_is_taken:
            name = (match.player or player).name
            log.mention(_("The pass number of %(name)s is left out, since another player has it.", name=name))
            player.pass_number = ""
        if not match.player:
            player.club_id = log.club_id
            if player.uuid in uuids or register.with_uuid(player.uuid):
                player.uuid = uuid4()
            uuids.add(player.uuid)
        elif gained := details_gained(match.player, details_of(player)):
            Player.objects.filter(pk=match.player.pk).update(**gained)
        players.append(match.player or player)
    Player.objects.bulk_create(player for player in players if player.pk is None)
    return players


def refuse_anothers_pass_number(player: Player, pass_number: str) -> None:
    if pass_number and (holder := Register.of(player.club_id).holder(pass_number)) and holder != player:
        raise Conflict("pass-number-taken", number_is_anothers(player.name, holder), "pass_number")

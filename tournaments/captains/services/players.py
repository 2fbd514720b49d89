"""Whom a captain means by a name. They learn nothing of the register, and change no record in it."""

from collections.abc import Collection
from uuid import uuid4

from scorekeeper.audit.journal import Journal
from scorekeeper.base.names import name_key
from scorekeeper.clubs.models import Player
from scorekeeper.people.queries.matching import Person, Register, numbers_differ
from tournaments.leagues.models import Side


def player_named(log: Journal, side: Side, person: Person, *, but_for: Collection[Player] = ()) -> Player:
    """Only ever somebody with the very name that was typed. Any other is a new guest."""
    register = Register.of(log.club_id)
    holder = register.holder(person.pass_number)
    namesakes = [
        each
        for each in register.called(person.name)
        if name_key(each.name) == name_key(person.name) and not numbers_differ(person, each)
        if each not in but_for
    ]
    own = {
        *side.squad.members.values_list("player", flat=True),
        *side.team.memberships.values_list("entrant__player", flat=True),
    }
    for likely in ([each for each in namesakes if each == holder], [e for e in namesakes if e.pk in own]):
        if likely:
            return likely[0]
    if len(namesakes) == 1:
        return namesakes[0]
    pass_number = "" if holder else person.pass_number
    uuid = person.uuid if person.uuid and not register.with_uuid(person.uuid) else uuid4()
    return log.create(
        Player(club_id=log.club_id, uuid=uuid, name=person.name, pass_number=pass_number, guest=True)
    )

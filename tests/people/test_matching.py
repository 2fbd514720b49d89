"""The order of the matcher's rules, and what an export's players become."""

from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.audit.journal import journal
from scorekeeper.clubs.models import Player
from scorekeeper.people.queries.matching import Person, Register
from scorekeeper.people.services import players_take_in
from tests.people.persons import erase, id_of

IDA = Player(pk=1, name="Ida Lau", pass_number="1")
JAN = Player(pk=2, name="Jan Lau", pass_number="2")
UWE = Player(pk=3, name="Uwe Alt", other_names=["Ulle"], other_uuids=[str(FORMER := uuid4())])
REGISTER = Register([IDA, JAN, UWE])


@pytest.mark.parametrize(
    ("person", "by_name", "player"),
    [
        (Person("Uwe Alt", pass_number="2", uuid=IDA.uuid), True, IDA),
        (Person("Somebody", uuid=FORMER), False, UWE),
        (Person("Ida Berg", pass_number="1", uuid=uuid4()), False, IDA),
        # A slip of one digit, within a family.
        (Person("Jan Lau", pass_number="1"), True, None),
        (Person("Ida Lau", pass_number="01"), True, None),
        (Person("ulle", pass_number="3", uuid=uuid4()), True, UWE),
        (Person("Uwe Alt", uuid=uuid4()), False, None),
    ],
)
def test_uuid_then_pass_number_then_name(person, by_name, player):
    [match] = REGISTER.match_apart([person], by_name=by_name)
    assert match.player == player


people = st.builds(
    Person,
    name=st.sampled_from(["Ida Lau", "Jan Lau", "Uwe Alt", "Ulle", "Eva Neu"]),
    pass_number=st.sampled_from(["", "1", "2", "3"]),
    uuid=st.sampled_from([None, IDA.uuid, UWE.uuid, FORMER]),
)


@given(st.lists(people, max_size=5), st.booleans())
def test_different_people_never_share_a_record_or_a_pass_number(listed, by_name):
    matches = REGISTER.match_apart(listed, by_name=by_name)
    players = [match.player for match in matches if match.player]
    given_out = [
        match.person.pass_number
        for match in matches
        if not (match.number_is_taken or (match.player and match.player.pass_number))
    ]
    numbers = list(filter(None, [IDA.pass_number, JAN.pass_number, *given_out]))
    assert (len(set(players)), len(set(numbers))) == (len(players), len(numbers))


def take_in(club, *listed, by_name=False):
    with journal(club, None) as log:
        return players_take_in(log, [Player(**each) for each in listed], by_name=by_name)


def test_two_organisations_keep_a_record_each_of_one_files_player(club, outsider):
    ida = {"name": "Ida Lau", "uuid": uuid4(), "pass_number": "1"}
    ours, theirs = take_in(club, ida), take_in(outsider.member.club, ida | {"reading": "ida"})
    assert ours != theirs
    assert take_in(club, ida | {"name": "Ida Berg"}) == ours
    assert list(club.players.values_list("name", "uuid", "reading")) == [("Ida Lau", ida["uuid"], "")]


def test_a_merge_holds_for_the_next_file(club, organiser):
    ours = Player.objects.create(club=club, name="Ida Lau")
    ida = {"name": "Ida Lau", "uuid": uuid4()}
    [theirs] = take_in(club, ida)
    organiser.api("POST", "club/merge-players/", {"keep": ours.pk, "double": theirs.pk})
    assert take_in(club, ida) == [ours]
    # Where the file has both, the record goes to its own uuid.
    assert take_in(club, ida, {"name": "Ida Lau", "uuid": ours.uuid})[1] == ours
    assert club.players.count() == 2


def test_no_file_leads_to_an_erased_record_or_fills_it(club, organiser):
    ida = {"name": "Ida Lau", "uuid": uuid4(), "pass_number": "1"}
    take_in(club, ida)
    erase(organiser, id_of("Ida Lau"))
    erased = Player.objects.get()
    assert take_in(club, ida | {"uuid": erased.uuid}) == [erased]
    assert Player.objects.get().pass_number == ""
    assert take_in(club, ida) != [erased]

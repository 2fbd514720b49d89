"""A club with its people, and people from outside it."""

import pytest

from scorekeeper.clubs.models import Club, Role
from tests.support.days import Day
from tests.support.people import Person
from tournaments.events.queries import snapshots


@pytest.fixture
def club(db):
    # Ids repeat from test to test, so a crowd's copy could outlive its tournament.
    snapshots._snapshots.clear()
    return Club.objects.create(name="Herz Bube")


@pytest.fixture
def organiser(club):
    return Person.of(club, "Olga", Role.ORGANISER)


@pytest.fixture
def desk_helper(club):
    return Person.of(club, "Dirk", Role.DESK)


@pytest.fixture
def outsider(db):
    return Person.of(Club.objects.create(name="Pik Sieben"), "Otto", Role.ORGANISER)


@pytest.fixture
def stranger(db):
    return Person()


@pytest.fixture
def day(organiser):
    """Eight players, three series of ISkO Skat, nothing seated."""
    return Day(organiser)

"""Start cards are sold in advance, so the desk can choose the numbers."""

import pytest
from django.urls import reverse

from scorekeeper.audit.models import Step
from tests.people.persons import erase
from tests.support.days import Day
from tournaments.events.models import Entrant


def numbers():
    return {each.name: each.start_number for each in Entrant.objects.all()}


@pytest.fixture
def pair(organiser):
    return Day(organiser, ["Ida Lau", "Jan Ott"])


def test_typed_numbers_are_kept_and_the_others_follow_the_highest(pair, organiser):
    typed = "Bo Ek\n17; Cy Dorn; Herz Bube\n4;Di Fux\n88 Keys"
    response = organiser.pages.post(reverse("do-enter-players", args=["cup"]), {"names": typed}, follow=True)
    assert "4 players are entered, with their start numbers." in response.text
    assert numbers() == {"Ida Lau": 1, "Jan Ott": 2, "Di Fux": 4, "Cy Dorn": 17, "Bo Ek": 18, "88 Keys": 19}
    assert Entrant.objects.get(start_number=17).player.home_club == "Herz Bube"
    pair.seat([[17, 4, 1], [2, 19, 18]])
    assert pair.seating(1) == [[17, 4, 1], [2, 19, 18]]


@pytest.mark.parametrize(
    ("names", "holder"),
    [(["2; Bo Ek"], "2 belongs to Jan Ott"), (["7; Bo Ek", "7; Cy Dorn"], "7 belongs to Bo Ek")],
)
def test_a_number_is_given_once(pair, names, holder):
    assert holder in pair.refused("enter-players", 409, names=names)["message"]
    assert len(numbers()) == 2


def test_a_program_chooses_a_number(pair, organiser):
    answer = organiser.api("POST", "tournaments/cup/entrants/", {"name": "Bo Ek", "start_number": 120})
    assert answer["start_number"] == 120
    organiser.refusal("POST", "tournaments/cup/entrants/", {"name": "Cy Dorn", "start_number": 0})


def test_a_number_changes_until_its_player_is_seated(day):
    assert "belongs to Player B" in day.refused("edit-player", 409, player=1, start_number=2)["message"]
    day.undo(day.do("edit-player", player=1, start_number=40))
    assert numbers()["Player A"] == 1
    day.do("edit-player", player=1, start_number=41)
    day.seat()
    day.do("edit-player", player=41, home_club="Kiel")
    assert day.refused("edit-player", 409, player=41, start_number=9)["code"] == "seated"


def test_erasing_finds_a_player_under_their_earlier_number(pair, organiser):
    pair.do("edit-player", player=1, tied_table=1)
    pair.do("edit-player", player=1, start_number=30)
    erase(organiser, Entrant.objects.get(start_number=30).player_id)
    assert not [step for step in Step.objects.all() if "Ida Lau" in str(step.text)]

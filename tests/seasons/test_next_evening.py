"""What the next evening takes from the last, and what it does not."""

from scorekeeper.clubs.models import Player
from tournaments.events.models import Tournament


def start(day, **body):
    return f"tournaments/{day.do('next-evening', name='Two', **body)['slug']}/"


def test_a_name_that_is_ticked_and_typed_is_refused(day):
    assert day.refused("next-evening", name="Two", members=["player b"])["code"] == "ticked-already"
    assert (Tournament.objects.count(), Player.objects.count()) == (1, 8)


def test_the_start_cannot_be_undone(day, organiser):
    day.do("set-fees", entry_fee="5")
    step = organiser.api("GET", start(day) + "log/")[0]["step"]
    assert organiser.refusal("POST", f"steps/{step}/undo/", None, 409)["code"] == "cannot-undo"


def test_an_erased_person_does_not_come_again(day, organiser):
    erased = Player.objects.get(name="Player A")
    organiser.api("POST", "club/erase-player/", {"player": erased.pk, "confirmed": True})
    entrants = organiser.api("GET", start(day) + "entrants/")
    assert [each["name"] for each in entrants] == [f"Player {letter}" for letter in "BCDEFGH"]


def test_the_settings_for_phones_are_copied(day, organiser):
    day.do("set-phones", phone_entry=False, desk_accepts=True)
    hall = organiser.api("GET", start(day) + "hall/")
    assert (hall["phone_entry"], hall["desk_accepts"]) == (False, True)

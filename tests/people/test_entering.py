import pytest

from scorekeeper.clubs.models import Player
from tests.people.persons import id_of
from tests.support.days import Day

SPELLINGS = ["Hans Meier", "hans  meier", "Meier, Hans"]


@pytest.fixture
def day(organiser):
    return Day(organiser, ["Anna Adler", "Hans Meier"])


def entered(day):
    return [each["name"] for each in day.organiser.api("GET", day.route + "entrants/")]


@pytest.mark.parametrize("name", SPELLINGS)
def test_a_name_that_is_entered_is_refused_with_the_player_it_means(day, name):
    meant = {"id": id_of("Hans Meier"), "name": "Hans Meier", "club": "", "start_number": 2}
    for error in (day.refused("entrants", 409, name=name), day.refused("enter-players", 409, names=[name])):
        assert (error["code"], error["player"]) == ("entered-already", meant)
        assert error["message"] == "Hans Meier (2) is entered already."
    assert Player.objects.count() == 2


def test_a_namesake_is_entered_when_the_call_says_so(day):
    assert day.do("entrants", name="Hans Meier", namesake=True)["start_number"] == 3
    day.do("enter-players", names=["Meier, Hans"], namesake=True)
    assert Player.objects.count() == 4


def test_a_list_that_repeats_a_name_enters_nobody(organiser, day):
    listed = [{"name": "Uta Ott"}, {"name": "Bert Brandt"}, {"name": "Ott, Uta"}]
    error = organiser.refusal("POST", day.route + "entrants/", listed, 409)
    assert (error["message"], error["player"]) == ("More than once in this list: Ott, Uta.", None)
    assert len(entered(day)) == 2
    listed[2]["namesake"] = True
    assert len(organiser.api("POST", day.route + "entrants/", listed)) == 3


def test_a_call_that_is_sent_again_with_its_key_enters_once(organiser, day):
    call = ("POST", day.route + "entrants/", {"name": "Hans Meier", "namesake": True})
    first, again = (organiser.api(*call, **{"Idempotency-Key": "door-7"}) for _sent in range(2))
    assert first == again
    assert len(entered(day)) == 3


def test_the_page_asks_and_keeps_what_was_typed(organiser, day):
    url, typed = day.url + "desk/enter-players/", {"names": "Uta Ott\nmeier, hans"}
    assert "another person" not in organiser.page(url)
    asked = organiser.pages.post(url, typed).text
    assert "Hans Meier (2) is entered already." in asked
    assert '<input type="checkbox" name="namesake"' in asked
    assert "Uta Ott\nmeier, hans</textarea>" in asked
    assert len(entered(day)) == 2
    organiser.pages.post(url, typed | {"namesake": "on"})
    assert entered(day)[2:] == ["Uta Ott", "meier, hans"]


def pointed_out(organiser, url):
    return "They are one person" in organiser.page(url)


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Hans Meier", "Meier Hans", True),
        ("Hans Peter Meier", "Meier Hans Peter", True),
        ("Jürgen Müller", "Juergen Mueller", True),
        ("Jürgen Müller", "Jurgen Muller", True),
        ("Dörte Weiß", "Weiss, Doerte", True),
        ("Hans Meier", "Hans Maier", True),
        ("Hans Meier", "Maier Hans", True),
        ("Hans Meier", "Hans Meir", True),
        ("Hans Meier", "Hans Miee", False),
        ("Hans Meier", "Hans Mieer", True),
        ("Uta Ott", "Uta Otto", True),
        ("斉藤 花子", "斎藤花子", True),
        ("Hans Meier", "Jens Meier", False),
        ("Hans A.", "Hans B.", False),
        ("Gast 1", "Gast 2", False),
        ("Uta", "Ute", False),
    ],
)
def test_the_desk_points_out_likely_doubles(organiser, one, other, alike):
    day = Day(organiser, [one, "Anna Adler", other])
    assert pointed_out(organiser, day.url + "desk/players/") == alike


def test_doubles_are_pointed_out_wherever_the_first_seating_is_made_and_not_after(organiser):
    day = Day(organiser, ["Hans Meier", "Anna Adler", "Hans Maier"])
    urls = [f"{day.url}desk/{page}" for page in ("", "players/", "seating/")]
    assert all("Hans Meier (1) · Hans Maier (3)" in organiser.page(url) for url in urls)
    day.seat()
    assert not any(pointed_out(organiser, url) for url in urls)

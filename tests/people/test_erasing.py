from datetime import date

import pytest

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Player
from tests.handouts.printed import printed
from tests.people.persons import edit, erase, everything_stored, id_of
from tests.support.days import GRAND_WON, Day
from tournaments.reports.models import Report

NAMES = ["Zenobia Quirlhuber", "Anna Adler", "Bert Brandt", "Zenobia Ott"]


def log_of(day):
    return day.organiser.page(day.url + "desk/log/")


@pytest.fixture
def day(organiser):
    day = Day(organiser, NAMES)
    day.deal(day.seat([[1, 2, 3, 4]])[0], GRAND_WON, declarer=2)
    return day


def test_nothing_of_the_person_is_left_anywhere_and_the_results_stay(organiser, day):
    player = id_of(NAMES[0])
    day.do("add-team", kind="pair", players=[1, 2])
    day.do("adjust", player=1, points=70, reason="Frau Quirlhuber came first")
    lifted = day.do("adjust", player=2, points=-5, reason="Shouted at quirlhuber")
    day.undo(lifted)
    Day(organiser, ["Zenobia Kwirlhuber"], "other")
    edit(organiser, "Zenobia Kwirlhuber", home_club="SC Xanten")
    organiser.api("POST", "club/merge-players/", {"keep": player, "double": id_of("Zenobia Kwirlhuber")})
    edit(organiser, NAMES[0], name="Zenobia Ypsilanti", born="1931-07-23", reading="ぜのびあ")
    printed(day, "standings", "json", internal=True)
    secrets = ["quirlhuber", "kwirlhuber", "ypsilanti", "xanten", "1931-07", "1931, 7", "ぜのびあ"]
    assert [secret for secret in secrets if secret not in everything_stored().lower()] == []

    texts = organiser.api("GET", f"club/texts/?player={player}")
    assert [each["text"] for each in texts] == ["Frau Quirlhuber came first", "Shouted at quirlhuber"]
    decisions = {each["key"]: "Struck out" for each in texts}
    organiser.api("POST", "club/erase-player/", {"player": player, "confirmed": True, "texts": decisions})

    assert [secret for secret in secrets if secret in everything_stored().lower()] == []
    assert day.points() == {2: 98, 1: 70, 3: 0, 4: 0}
    assert f"“Anonymous {player} / Anna Adler” is entered." in log_of(day)
    assert Player.objects.filter(name="Zenobia Ott").exists()
    assert not Report.objects.exists()


def test_it_cannot_be_undone_nor_can_an_earlier_change_of_the_details(organiser, day):
    player, changed = id_of(NAMES[0]), edit(organiser, NAMES[0], home_club="SC Xanten")
    for step in (erase(organiser, player), changed):
        assert organiser.refusal("POST", f"steps/{step['step']}/undo/", status=409)["code"] == "cannot-undo"


def test_other_steps_can_still_be_undone(organiser, day):
    penalty = day.do("adjust", player=1, points=-5, reason="Zenobia Quirlhuber was late")
    lifted = day.undo(penalty)
    erase(organiser, player := id_of(NAMES[0]))
    day.undo(lifted)
    assert day.points()[1] == -5
    assert f"Anonymous {player} was late" in log_of(day)


@pytest.mark.parametrize("gone_by", ["removal", "undo"])
@pytest.mark.parametrize("found_by", ["id", "name", "new record"])
def test_a_name_that_only_the_log_still_holds_is_erased(organiser, day, gone_by, found_by):
    entering = day.do("enter-players", names=["Ulf Yxkull"])
    asked = {"player": id_of("Ulf Yxkull")} if found_by == "id" else {"other_names": ["Yxkull, Ulf"]}
    day.undo(entering) if gone_by == "undo" else day.do("remove-player", player=5)
    day.do("enter-players", names=["Emil Engel"])
    assert "Ulf Yxkull · only in the log" in organiser.page("/club/erase-player/")
    if found_by == "new record":
        Day(organiser, ["Ulf Yxkull"], "other")
        asked = {"player": id_of("Ulf Yxkull")}
    organiser.api("POST", "club/erase-player/", asked | {"confirmed": True})
    assert "Yxkull" not in everything_stored()
    assert "Emil Engel is entered with start number 5." in log_of(day)
    assert "only in the log" not in organiser.page("/club/erase-player/")


def test_a_removed_name_in_an_imported_log_is_erased(organiser, day):
    day.do("enter-players", names=["Ulf Yxkull"])
    day.do("remove-player", player=5)
    # An import keeps a step's words alone.
    Step.objects.update(changes=[], can_undo=False)
    organiser.api("POST", "club/erase-player/", {"other_names": ["Ulf Yxkull"], "confirmed": True})
    assert "Yxkull" not in everything_stored()


@pytest.mark.parametrize(("name", "code"), [("Adler, Anna", "is-a-player"), ("Ulf Yxkull", "not-found")])
def test_a_typed_name_must_be_one_that_only_the_log_holds(organiser, day, name, code):
    asked = {"other_names": [name], "confirmed": True}
    assert organiser.refusal("POST", "club/erase-player/", asked)["code"] == code


def test_a_removed_account_is_erased_as_the_author_of_its_steps(organiser, day):
    Step.objects.update(author="zenobia.quirlhuber")
    erase(organiser, id_of(NAMES[0]))
    assert "quirlhuber" not in everything_stored().lower()


def test_a_namesake_keeps_their_name_in_the_log(organiser):
    day = Day(organiser, ["Hans Müller", "Hans Müller", "Anna Adler"])
    day.do("adjust", player=1, points=-5, reason="Late")
    day.do("adjust", player=2, points=-7, reason="Late")
    erase(organiser, player := Player.objects.get(entrants__start_number=1).pk)
    assert f"Anonymous {player} (1) gets −5" in log_of(day)
    assert "Hans Müller (2) gets −7" in log_of(day)


@pytest.mark.parametrize(
    ("born", "kept", "senior_in"),
    [("1931-07-23", None, [True, True]), ("1965-07-23", date(1966, 1, 1), [False, True])],
)
def test_the_seniors_rankings_stay_as_they_were(organiser, day, born, kept, senior_in):
    earlier = Day(organiser, NAMES, "earlier", date="2025-01-10")
    earlier.totals(earlier.seat([[1, 2, 3, 4]])[0], 4, 3, 2, 1)
    edit(organiser, NAMES[0], born=born)
    erase(organiser, player := id_of(NAMES[0]))
    assert [bool(each.standings()["categories"]) for each in (earlier, day)] == senior_in
    assert Player.objects.get(pk=player).born == kept


def test_it_takes_an_organiser_of_that_club_and_a_tick(organiser, desk_helper, outsider, day):
    asked = {"player": id_of(NAMES[0]), "confirmed": True}
    desk_helper.refusal("POST", "club/erase-player/", asked, 403)
    assert outsider.refusal("POST", "club/erase-player/", asked)["field"] == "player"
    assert (
        organiser.refusal("POST", "club/erase-player/", asked | {"confirmed": False})["field"] == "confirmed"
    )
    assert Player.objects.filter(name=NAMES[0]).exists()
    assert "Backups" in organiser.page("/club/erase-player/")

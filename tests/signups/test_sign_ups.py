import datetime
import re

import pytest
from django.test import Client
from django.utils import timezone

from scorekeeper.clubs.models import Player
from tests.people.persons import edit, erase, everything_stored, id_of
from tests.support.days import Day
from tests.transfer.club_files import bring, download
from tests.transfer.lists import players, send
from tournaments.events.models import Entrant
from tournaments.signups.models import SignUp

FORM = "/t/cup/sign-up/"
DESK = "/t/cup/desk/sign-ups/"


@pytest.fixture
def day(organiser, settings):
    """Three places, one of which the desk has given to Anna."""
    settings.IS_SERVER = True
    day = Day(organiser, ["Anna Adler"], date=str(timezone.localdate() + datetime.timedelta(days=9)))
    day.do("set-sign-ups", limit=3)
    return day


def post(name, home_club="", pass_number="", **more):
    return Client().post(FORM, {"name": name, "home_club": home_club, "pass_number": pass_number}, **more)


def sign_up(*typed):
    """The address of their own page."""
    return post(*typed)["Location"]


def queue(day):
    answer = day.organiser.api("GET", day.route + "sign-ups/")
    return [[each["name"] for each in answer[key]] for key in ("placed", "waiting")]


def ids(*names):
    return [each.pk for each in SignUp.objects.all() if not names or each.name in names]


def entrants(slug="cup"):
    return list(Entrant.objects.filter(tournament__slug=slug).values_list("player__name", "attendance"))


def test_the_waiting_list_moves_up_however_a_place_comes_free(day, stranger):
    assert "2 places are free" in stranger.page(day.url)
    own = {name: sign_up(name) for name in ("Bert", "Cora", "Dora", "Emil", "Fritz", "Gerd", "Hans")}
    assert "You have a place" in stranger.page(own["Cora"])
    assert "number 2 on the waiting list" in stranger.page(own["Emil"])
    stranger.pages.post(own["Bert"])
    assert queue(day) == [["Cora", "Dora"], ["Emil", "Fritz", "Gerd", "Hans"]]
    assert "Bert" not in everything_stored()
    day.do("strike-sign-ups", sign_ups=ids("Cora"))
    day.do("remove-player", player=1)
    day.do("set-sign-ups", limit=4)
    assert queue(day) == [["Dora", "Emil", "Fritz", "Gerd"], ["Hans"]]
    assert "You have a place" in stranger.page(own["Gerd"])
    assert "is cancelled" in stranger.page(own["Cora"])


def test_a_promised_place_is_kept(day):
    for name in ("Bert", "Cora", "Dora"):
        sign_up(name)
    day.do("enter-players", names=["Zeno"])
    day.do("set-sign-ups", limit=1)
    assert queue(day) == [["Bert", "Cora"], ["Dora"]]


def test_nothing_typed_is_public_until_the_desk_has_entered_it(day, organiser, stranger):
    sign_up("Bert <i>Bach", "Kiel", "0042")
    public = [day.url, FORM, day.url + "names/", day.url + "embed/", "/api/v1/tournaments/cup/standings/"]
    assert not any("Bach" in stranger.page(url) for url in public)
    assert "1 sign-up waits for you" in organiser.page(day.url + "desk/")
    page = organiser.page(DESK)
    assert "Bert &lt;i&gt;Bach" in page
    seen = re.findall(r'type="hidden" name="sign_ups" value="(\d+)"', page)
    sign_up("Came Later")
    organiser.pages.post("/t/cup/desk/enter-sign-ups/", {"sign_ups": seen})
    assert entrants() == [("Anna Adler", "present"), ("Bert <i>Bach", "expected")]
    assert Player.objects.filter(home_club="Kiel", pass_number="0042").count() == 1
    assert queue(day) == [["Came Later"], []]


def test_entering_and_removing_are_undone_without_losing_a_sign_up(day, organiser, stranger):
    own = sign_up("Bert")
    day.undo(day.do("enter-sign-ups", sign_ups=ids()))
    assert (queue(day), len(entrants())) == ([["Bert"], []], 1)
    day.do("enter-sign-ups", sign_ups=ids())
    removal = day.do("remove-player", player="Bert")
    assert "is cancelled" in stranger.page(own)
    day.undo(removal)
    assert "You have a place" in stranger.page(own)
    stranger.pages.post(own)
    assert len(entrants()) == 2
    assert "Bert (2) has cancelled" in organiser.page(DESK)


def test_a_sign_up_follows_a_merge(day, stranger):
    own = sign_up("Anni Adler")
    day.do("enter-sign-ups", sign_ups=ids())
    day.do("merge", keep=1, double=2)
    assert SignUp.objects.get().entrant.start_number == 1
    assert "You have a place" in stranger.page(own)


def test_a_known_record_is_neither_changed_nor_revealed(day, organiser):
    Day(organiser, ["Bert Bach", "Cora Clement"], slug="earlier")
    edit(organiser, "Cora Clement", pass_number="7", hidden=True)
    day.do("set-sign-ups", limit=None)
    known = list(Player.objects.order_by("pk").values())
    typed = [
        ("Nora Neu", "", "5"),
        ("Bert Bach", "Kiel", "6"),
        ("Cora Clement", "", "7"),
        ("Cora Lenz", "", "7"),
    ]
    typed += [("Anna Adler", "", ""), ("Nora Neu", "Ulm", "5"), ("Otto Ott", "", "5")]
    answers = set()
    for name, home_club, number in typed:
        page = post(name, home_club, number, follow=True).text.replace(name, "NAME")
        answers.add(re.sub(r'sign-up/[\w-]+/|value="\w{64}"', "", page))
    assert len(answers) == 1
    day.do("enter-sign-ups", sign_ups=ids())
    stored = list(Player.objects.order_by("pk").values())
    assert stored[:3] == known
    new = [(each["name"], each["pass_number"]) for each in stored[3:]]
    assert new == [("Nora Neu", "5"), ("Cora Lenz", ""), ("Otto Ott", "")]
    assert len(entrants()) == 6


def test_it_closes(day, organiser, stranger, settings):
    def is_open():
        return post("Bert").status_code == 302

    today = timezone.localdate()
    day.do("set-sign-ups", closes=str(today - datetime.timedelta(days=1)))
    assert not is_open()
    assert "Sign up to play" not in stranger.page(day.url)
    day.do("set-sign-ups", closes=str(today))
    assert is_open()
    closing = day.do("set-sign-ups", open=False)
    assert not is_open()
    day.undo(closing)
    settings.IS_SERVER = False
    assert not is_open()
    assert day.refused("set-sign-ups", 409, open=True)["code"] == "no-server"
    settings.IS_SERVER = True
    day.do("enter-players", names=["Cora", "Dora"])
    day.seat()
    assert not is_open()
    assert SignUp.objects.count() == 1


def test_a_laptop_shows_nothing_of_it(organiser, stranger):
    day = Day(organiser)
    assert "Sign-ups" not in organiser.page(day.url + "desk/players/")
    stranger.page(FORM, 404)


def test_one_address_can_send_thirty_an_hour(day, monkeypatch):
    monkeypatch.setattr("scorekeeper.web.rates.time", lambda: 0)
    assert [post("Bert").status_code for _time in range(31)] == [302] * 30 + [429]
    assert post("Bert", REMOTE_ADDR="127.0.0.2").status_code == 302


def test_the_list_has_an_end(day, monkeypatch):
    monkeypatch.setattr("tournaments.signups.services.MAX_OPEN_SIGN_UPS", 1)
    sign_up("Bert")
    assert "The waiting list is full" in post("Cora").text


@pytest.mark.parametrize("name", ["", "12", "=A1", "#NAME?", "M\ufffdller", "x" * 101])
def test_what_is_no_name_is_refused(day, name):
    assert (post(name).status_code, SignUp.objects.count()) == (400, 0)


@pytest.mark.parametrize("language", ["en", "de", "ja"])
def test_a_laptop_reads_the_list_whole(day, organiser, outsider, language):
    day.do("set-sign-ups", limit=6)
    typed = [("Käthe O'Neill", "Kiel; Süd", "0042"), ("山田 花子", "", ""), ("Bert Bach", "1. SC Ulm", "1E5")]
    for each in (*typed, typed[0], ("Dora Dietz", "", "0042"), ("Too Late",)):
        sign_up(*each)
    file = organiser.call("GET", day.route + "sign-ups/file/", **{"Accept-Language": language}).content
    field = [("Anna Adler", "", ""), *typed, ("Dora Dietz", "", "")]
    assert [
        (row["name"], row["club"] or "", row["pass_number"] or "") for row in players(file).as_json()
    ] == field
    Day(outsider, 0, slug="laptop")
    assert send(outsider, "import-players", file, tournament="laptop", expected=True)["notes"] == []
    assert entrants("laptop") == [(name, "expected") for name, _club, _number in field]


def test_erasing_reaches_sign_ups(day, organiser):
    for each in (("Anna Adler", "Kiel"), ("Bert Bach", "Ulm"), ("Cora Clement", "Jena"), ("Dora Dietz",)):
        sign_up(*each)
    day.do("enter-sign-ups", sign_ups=ids("Bert Bach"))
    day.do("remove-player", player=2)
    day.undo(day.do("strike-sign-ups", sign_ups=ids("Cora Clement")))
    erase(organiser, id_of("Anna Adler"))
    for name in ("Bert Bach", "Cora Clement"):
        organiser.api("POST", "club/erase-player/", {"other_names": [name], "confirmed": True})
    assert re.findall("Adler|Kiel|Bach|Ulm|Clement|Jena|Dietz", everything_stored()) == ["Dietz"]


@pytest.mark.parametrize("way", ["export", "club"])
def test_they_travel_but_their_links_do_not(day, organiser, outsider, way):
    for name in ("Bert", "Cora", "Dora"):
        sign_up(name, "Kiel", name[0])
    day.do("enter-sign-ups", sign_ups=ids("Bert"))
    export = organiser.call("GET", day.route + "export/").content
    assert SignUp.objects.first().key.encode() not in export
    bring(outsider, download(organiser)) if way == "club" else send(
        outsider, "import", export, 201, slug="copy"
    )
    fields = ("name", "home_club", "pass_number", "created", "promised", "entrant__start_number")
    here, there = (
        list(
            SignUp.objects.filter(tournament__club=each.member.club).values_list(
                *fields, "tournament__sign_up_terms__limit"
            )
        )
        for each in (organiser, outsider)
    )
    assert there == here

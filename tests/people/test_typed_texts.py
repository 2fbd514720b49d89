"""Hiding and erasing go by id. What was typed freely is the organiser's to decide on."""

import re

import pytest

from scorekeeper.clubs.models import Player
from tests.people.persons import edit, erase, everything_stored, id_of
from tests.support.days import Day

NAMES = ["Dörte Weiß", "Bernd König", "Anna Adler", "Cleo Conrad"]


@pytest.fixture
def day(organiser):
    return Day(organiser, NAMES)


def pairs(day):
    return sorted(each["team"] for each in day.standings()["pairs"])


def reasons(day):
    return [each["reason"] for each in day.standings()["adjustments"]]


def log_of(day):
    return day.organiser.page(day.url + "desk/log/")


def asked(organiser, query=""):
    return {each["text"]: each for each in organiser.api("GET", f"club/texts/{query}")}


def decide(organiser, text, words):
    return organiser.api("POST", "club/decide-texts/", {"texts": {asked(organiser)[text]["key"]: words}})


def test_erasing_leaves_other_peoples_pair_alone(organiser, day):
    other = Day(organiser, ["Uta Ott", "Erika König"], "other")
    for event, players in ((other, [1, 2]), (day, [3, 4])):
        event.do("add-team", kind="pair", name="Kreuz König", players=players)
    other.do("adjust", player=2, points=-5, reason="Played the König out of turn")
    answer = erase(organiser, id_of("Bernd König"))
    assert pairs(other) == pairs(day) == ["Kreuz König"]
    assert reasons(other) == ["Played the König out of turn"]
    assert "Anonymous" not in log_of(other)
    assert [each["text"] for each in answer["texts"]] == ["Kreuz König", "Played the König out of turn"]


@pytest.mark.parametrize("players", [[1, 2], [3, 4]])
def test_hiding_leaves_a_clubs_colours_alone(organiser, day, players):
    day.do("add-team", kind="pair", name="Schwarz-Weiß Kiel", players=players)
    edit(organiser, "Dörte Weiß", hidden=True)
    assert pairs(day) == ["Schwarz-Weiß Kiel"]
    assert not asked(organiser)["Schwarz-Weiß Kiel"]["withheld"]


@pytest.mark.parametrize(
    ("name", "typed", "shown"),
    [
        ("Dörte Weiß", "Dörte Weiß was late", "Anonymous was late"),
        ("Dörte Weiß", "Late: WEISS, Doerte", "Late: Anonymous"),
        ("Dörte Weiß", "Saw Frau Weiß's cards", "Reason not shown"),
        ("Dörte Weiß", "Dörtes phone rang", "Reason not shown"),
        ("Dörte Weiß", "Spilt the Weißbier", "Spilt the Weißbier"),
        ("Anna Weiß", "Anna Adler was late", "Anna Adler was late"),
        ("山田 花子", "山田花子が遅刻", "Anonymousが遅刻"),
        ("山田花子", "山田さんが遅刻", "Reason not shown"),
    ],
)
def test_a_reason_is_never_shown_with_half_a_name_cut_out(organiser, name, typed, shown):
    day = Day(organiser, [name, "Anna Adler"])
    edit(organiser, name, hidden=True)
    day.do("adjust", player=2, points=-5, reason=typed)
    assert reasons(day) == [shown]


def test_a_hidden_name_is_kept_out_of_events_that_they_never_played(organiser, day):
    other = Day(organiser, ["Uta Ott"], "other")
    other.do("adjust", player=1, points=-5, reason="Took Dörte Weiß's seat")
    edit(organiser, "Dörte Weiß", hidden=True)
    assert reasons(other) == ["Took Anonymous's seat"]


def test_the_organiser_lets_a_withheld_text_stand_or_rewords_it(organiser, day):
    day.do("add-team", kind="pair", name="Kreuz König", players=[2, 3])
    penalty = day.do("adjust", player=1, points=-5, reason="Saw Herr König's cards")
    edit(organiser, "Bernd König", hidden=True)
    assert re.fullmatch(r"Pair \d+", *pairs(day))
    assert "may give a name away: Saw Herr" in organiser.page(day.url + "desk/players/")

    decide(organiser, "Kreuz König", "Kreuz König")
    decide(organiser, "Saw Herr König's cards", "Saw a neighbour's cards")
    assert (pairs(day), reasons(day)) == (["Kreuz König"], ["Saw a neighbour's cards"])
    assert "Herr König" not in everything_stored()
    decide(organiser, "Kreuz König", None)
    assert pairs(day) != ["Kreuz König"]
    day.undo(penalty)
    assert reasons(day) == []


def test_a_decision_on_a_text_that_is_gone_is_refused(organiser, day):
    error = organiser.refusal("POST", "club/decide-texts/", {"texts": {"0123456789ab": "Aces"}}, 409)
    assert error["code"] == "texts-changed"


def test_short_names_hold_in_typed_text(organiser, day):
    day.do("add-team", kind="pair", players=[2, 3])
    day.do("add-team", kind="pair", name="Schwarz-Weiß Kiel", players=[1, 4])
    for reason in ("Bernd König was late", "Bernd was late", "Herr König was late"):
        day.do("adjust", player=2, points=-5, reason=reason)
    organiser.api("POST", "club/public-names/", {"short_names": True})
    assert pairs(day) == ["Bernd K. / Anna A.", "Schwarz-Weiß Kiel"]
    assert reasons(day) == ["Bernd K. was late", "Bernd was late", "Reason not shown"]


@pytest.mark.parametrize("conceal", ["hide", "erase"])
def test_a_pair_called_after_its_members_tells_namesakes_apart(organiser, conceal):
    day = Day(organiser, ["Hans Meier", "Anna Adler", "Hans Meier", "Uta Ott"])
    for players in ([1, 2], [3, 4]):
        day.do("add-team", kind="pair", players=players)
    second = Player.objects.get(entrants__start_number=3).pk
    if conceal == "hide":
        organiser.api("POST", "club/edit-player/", {"player": second, "hidden": True})
    else:
        erase(organiser, second)
        assert "“Hans Meier / Anna Adler” is entered." in log_of(day)
    assert pairs(day) == ["Anonymous / Uta Ott", "Hans Meier / Anna Adler"]


def test_a_name_that_is_cut_off_in_a_pairs_name_is_hidden_and_erased(organiser):
    day = Day(organiser, ["X" * 88, "Zenobia Quirlhuber"])
    day.do("add-team", kind="pair", players=[1, 2])
    edit(organiser, "Zenobia Quirlhuber", hidden=True)
    assert pairs(day) == ["X" * 88 + " / Anonymous"]
    erase(organiser, id_of("Zenobia Quirlhuber"))
    assert "Zenobia" not in everything_stored()


def test_listed_nicknames_are_hidden_entered_and_erased_with_the_name(organiser, day):
    day.do("add-team", kind="pair", name="Dotties Duo", players=[3, 4])
    day.do("adjust", player=3, points=-5, reason="Argued with Dorte Wais")
    day.do("adjust", player=4, points=-5, reason="Woke Oma Kiel")
    edit(organiser, "Dörte Weiß", hidden=True, other_names=["Dottie", "Dorte Wais"])
    assert "Dott" not in pairs(day)[0]
    assert reasons(day)[0] == "Argued with Anonymous"
    assert day.refused("entrants", 409, name="Dorte Wais")["player"]["start_number"] == 1
    assert Day(organiser, [], "other").do("entrants", name="Dorte Wais")["player"]["hidden"]

    asked = {"player": id_of("Dörte Weiß"), "other_names": ["Oma Kiel"], "confirmed": True}
    organiser.api("POST", "club/erase-player/", asked)
    assert re.findall("Dottie|Dorte|Wais|Dörte|Oma Kiel", everything_stored()) == []


def test_what_erasing_leaves_undecided_is_withheld_and_can_be_reworded_later(organiser, day):
    day.do("adjust", player=1, points=-5, reason="Saw Herr König's cards")
    day.do("adjust", player=3, points=-5, reason="Hid the König")
    erase(organiser, id_of("Bernd König"))
    assert reasons(day) == ["Reason not shown"] * 2
    decide(organiser, "Saw Herr König's cards", "Saw cards")
    decide(organiser, "Hid the König", "Hid the König")
    assert reasons(day) == ["Saw cards", "Hid the König"]
    assert "Herr König" not in everything_stored()
    assert asked(organiser) == {}


def test_the_page_shows_the_texts_before_it_erases(organiser):
    day = Day(organiser, NAMES, name="Bernd König Memorial")
    day.do("add-team", kind="pair", name="Kreuz König", players=[3, 4])
    posted = {"player": id_of("Bernd König"), "confirmed": "on", "shown": ""}
    page = organiser.pages.post("/club/erase-player/", posted).text
    assert "Nothing is erased yet" in page
    assert Player.objects.filter(name="Bernd König").exists()

    posted |= dict(re.findall(r'name="(shown|words-\w+)" value="([^"]*)"', page))
    posted |= {name: "Memorial" for name, value in posted.items() if value == "Bernd König Memorial"}
    assert organiser.pages.post("/club/erase-player/", posted).status_code == 302
    assert (day.standings()["title"], pairs(day)) == ("Memorial", ["Kreuz König"])
    assert "Bernd" not in everything_stored()


def test_hiding_on_the_page_leads_to_the_texts(organiser, day):
    day.do("add-team", kind="pair", name="Schwarz-Weiß Kiel", players=[3, 4])
    posted = {"player": id_of("Dörte Weiß"), "name": "Dörte Weiß", "hidden": "on"}
    page = organiser.pages.post("/club/edit-player/", posted, follow=True).text
    assert 'value="Schwarz-Weiß Kiel"' in page
    assert "may name Dörte Weiß" in page


def test_another_club_sees_no_texts(organiser, outsider, day):
    day.do("adjust", player=1, points=-5, reason="Saw Herr König's cards")
    edit(organiser, "Bernd König", hidden=True)
    assert asked(outsider) == {}
    outsider.refusal("GET", f"club/texts/?player={id_of('Bernd König')}", status=404)

"""A copy shows what its home shows to the public, and nothing else has travelled."""

import json

import pytest

from scorekeeper.clubs.models import Player
from scorekeeper.sheets.models import Sheet
from tests.seasons.year import NAMES, Year, two_evenings
from tests.support.days import GRAND_WON, Day
from tests.support.full_club import FullClub
from tournaments.events.models import Tournament
from tournaments.transfer.services.exports.reading import tournament_import

TABLES = [[1, 2, 3, 4], [5, 6, 7, 8]]


def edit(organiser, name, **details):
    player = Player.objects.get(club=organiser.member.club, name=name)
    organiser.api("POST", "club/edit-player/", {"player": player.pk, **details})


def everywhere(link):
    """All that was sent, and the names that the far side keeps."""
    kept = Player.objects.filter(club__holds_copies_of=link.far.member.club).values_list("name", "home_club")
    return json.dumps([link.sent, list(kept)], ensure_ascii=False)


@pytest.mark.system
def test_a_full_club_is_the_same_there_and_no_private_detail_travels(link, organiser, stranger):
    club = FullClub(organiser)
    edit(organiser, "Uta Ott", born="1951-03-17", pass_number="SK-4711", other_names=["Utchen"])
    edit(organiser, "Jürgen Müller", hidden=True, home_club="Geheimer Verein")
    edit(organiser, "Wolfgang Amend", guest=True)
    club.cup.do("adjust", player=2, points=-10, reason="Jürgen Müller was rude")
    club.cup.do("hold-back", held_back=[2])
    Day(organiser, ["Secret Agent"], "private", name="Committee Night", public=False)
    link.send()

    for slug in (club.cup.slug, "evening-1", "evening-2"):
        link.assert_alike(slug)
    link.assert_seasons_alike("2026")
    categories = stranger.api("GET", f"tournaments/{link.slug(club.cup.slug)}/standings/")["categories"]
    assert [(each["category"], len(each["standings"])) for each in categories] == [("seniors", 1)]
    sent = everywhere(link)
    private = ["1951-03", "SK-4711", "Utchen", "Jürgen", "Müller", "Geheimer", "Secret", "Committee", "Olga"]
    # The money, the seating of series 3 that is drawn but not posted, and the deals of series 2.
    private += ["entry_fee", "payment", "prize", "draft", '"plan":', "grand", "moves"]
    home = organiser.member.club
    private += [
        *home.sheets.values_list("link_key", flat=True),
        *map(str, home.players.values_list("uuid", flat=True)),
    ]
    assert [word for word in private if word in sent] == []
    exports = [each["export"] for each in link.sent if each["kind"] == "tournament"]
    (cup,) = [each for each in exports if each["tournament"]["slug"] == club.cup.slug]
    assert {each["series"] for each in cup["sheets"]} == {1, 2}

    club.cup.do("hold-back", held_back=[])
    link.send()
    link.assert_alike(club.cup.slug)
    link.assert_seasons_alike("2026")


def test_only_the_list_that_changed_is_sent_and_open_pages_go_on(link, day, stranger):
    first, second = day.seat(TABLES)
    day.deal(first, GRAND_WON, declarer=2)
    link.send()
    route = f"tournaments/{link.slug('cup')}/"
    keys = [each["sheet"] for each in stranger.api("GET", route + "series/")[0]["tables"]]
    etag = stranger.call("GET", route + "standings/")["ETag"]

    day.deal(second, GRAND_WON, declarer=3)
    (sent,) = link.send()
    assert [each["table"] for each in sent["export"]["sheets"]] == [2]
    link.assert_alike("cup")
    assert stranger.api("GET", f"sheets/{keys[1]}/")["result"]["totals"] == [0, 0, 98, 0]
    assert stranger.call("GET", route + "standings/", **{"If-None-Match": etag}).status_code == 200
    for page in (f"/t/{link.slug('cup')}/", f"/t/{link.slug('cup')}/series/1/", f"/sheets/{keys[0]}/"):
        assert "A copy, last brought up to date" in stranger.page(page)
    assert "A copy" not in stranger.page(day.url)

    edit(day.organiser, "Player A", pass_number="77")
    assert link.send() == []


def test_a_copy_follows_whatever_the_desk_changes(link, organiser):
    day = Day(organiser)
    day.seat(TABLES)
    link.send()
    for action, body in [
        ("swap-players", {"series": 1, "one": 1, "other": 5}),
        ("entrants", {"name": "Late Comer"}),
        ("join-table", {"table": 1, "player": 9}),
        ("hold-back", {"held_back": [1]}),
        ("take-back-seating", {}),
        ("remove-player", {"player": 3}),
        ("drop-series", {"series": 3}),
        ("settings", {"name": "Spring Cup"}),
    ]:
        day.do(action, **body)
        link.send()
        link.assert_alike("cup")


def test_short_and_hidden_names_read_the_same(link, organiser, stranger):
    day = Day(
        organiser, ["Anna Adler", "Bert Brandt", "Cleo Conrad", "Dora Dietz", "Emil Ernst", "Fred Fuchs"]
    )
    for pair in ([1, 2], [3, 4], [5, 6]):
        day.do("add-team", kind="pair", players=pair)
    for name in NAMES:
        edit(organiser, name, hidden=True)
    organiser.api("POST", "club/public-names/", {"short_names": True})
    link.send()
    link.assert_alike("cup")
    pairs = stranger.api("GET", f"tournaments/{link.slug('cup')}/standings/", **{"Accept-Language": "de"})[
        "pairs"
    ]
    assert sorted(each["team"] for each in pairs) == [
        "Anonym / Anonym",
        "Anonym / Anonym",
        "Emil E. / Fred F.",
    ]
    assert "Ernst" not in everywhere(link)


def test_hiding_erasing_making_private_and_deleting_reach_the_copy(link, organiser, stranger):
    year = two_evenings(organiser)
    link.send()
    first, second, season = link.path("/t/evening-1/"), link.path("/t/evening-2/"), link.path("/s/2026/")
    edit(organiser, "Anna Adler", hidden=True)
    bert = Player.objects.get(club=organiser.member.club, name="Bert Brandt")
    organiser.api("POST", "club/erase-player/", {"player": bert.pk, "confirmed": True})
    link.send()
    link.assert_seasons_alike("2026")
    assert "Cleo" in everywhere(link)
    assert "Anna" not in everywhere(link)
    assert "Bert" not in everywhere(link)

    year.days[0].do("settings", public=False)
    link.send()
    stranger.page(first, 404)
    link.assert_seasons_alike("2026")
    assert "Dora" not in everywhere(link)
    year.days[0].do("settings", public=True)
    link.send()
    link.assert_seasons_alike("2026")

    year.days[1].do("delete", name="Evening 2")
    year.do("settings", public=False)
    link.send()
    stranger.page(second, 404)
    stranger.page(season, 404)
    assert link.copies() == ["Evening 1"]

    link.round(slugs=[])
    assert link.copies() == []
    assert not Sheet.objects.filter(club__holds_copies_of__isnull=False).exists()
    assert not Player.objects.filter(club__holds_copies_of__isnull=False).exists()


def test_a_season_brings_its_evenings_in_their_order_with_each_years_categories(link, organiser):
    year = Year(organiser)
    for date in ("2025-12-30", "2026-01-02", "2026-01-02"):
        year.evening((100, 100, 100, 100), date=date)
    Day(organiser, 0, "other")
    # 59 on 1 January 2025, and a senior a year later.
    edit(organiser, "Anna Adler", born="1965-06-01")
    link.send(slugs=["2026"])
    assert link.copies() == ["Evening 1", "Evening 2", "Evening 3", "Year 2026"]
    link.assert_seasons_alike("2026")
    for slug, categories in (("evening-1", []), ("evening-2", ["seniors"])):
        assert [each["category"] for each in link.view(link.slug(slug))[1]["categories"]] == categories


def test_a_copy_exports_as_a_tournament_that_can_be_played_on(link, day, outsider):
    day.deal(day.seat(TABLES)[0], GRAND_WON, declarer=2)
    link.send()
    data = outsider.call("GET", f"tournaments/{link.slug('cup')}/export/").getvalue()
    tournament_import(club=outsider.member.club, actor=None, data=data, slug="rescued")
    assert link.view("rescued") == link.view("cup")
    assert Tournament.objects.get(slug="rescued").club == outsider.member.club

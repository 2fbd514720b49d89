"""The files that a destination gets."""

import datetime

import pytest
from django.utils import timezone, translation

from scorekeeper.clubs.models import Player
from scorekeeper.web.offsite import path_of
from tests.publishing.static_copy import StaticCopy
from tests.seasons.year import two_evenings
from tests.support.days import GRAND_WON, Day, player_names
from tournaments.events.templatetags.ranking import ranking_url
from tournaments.publishing.queries.site import Site
from tournaments.publishing.queries.site.press import FILES_BETWEEN_LOOKS

EVENING = datetime.datetime(2026, 1, 10, 19, 41, tzinfo=datetime.UTC)


def pages_of(copy):
    return {path for path in copy.files if not path.startswith("scorekeeper-assets/")}


def test_an_event_alone_has_the_apis_standings_and_no_front_page(club, organiser, stranger):
    day = Day(organiser, 3, series=1)
    Day(organiser, 0, "other")
    day.deal(day.seat()[0], GRAND_WON, declarer=1)
    copy = StaticCopy(club, slugs=["cup"])
    copy.update()
    assert pages_of(copy) == {
        f"t/cup/{name}"
        for name in (
            *("index.html", "standings.json", "embed/index.html", "ranking-series-1.html"),
            *("names.json", "cards-1.json", "series/1.html", "lists/1-1.html"),
            *("players/1.html", "players/2.html", "players/3.html"),
        )
    }
    assert copy.files["t/cup/standings.json"] == stranger.call("GET", day.route + "standings/").content
    assert 'href="players/2.html">Player B<' in copy.text("t/cup/index.html")
    assert 'href="../lists/1-1.html"' in copy.text("t/cup/series/1.html")


def test_the_standings_go_first_and_gain_their_links_later(club, day):
    day.seat()
    copy = StaticCopy(club)
    styles, standings, *_later = copy.due()
    copy.take(styles)
    assert copy.take(standings)[0] == "t/cup/index.html"
    assert "<a>Player A</a>" in copy.text("t/cup/index.html")


def test_a_private_or_unknown_slug_has_no_parts(club, organiser):
    Day(organiser, 0, public=False)
    assert Site(club, ["cup", "nothing"]).parts(()) == []


def test_an_event_that_is_withdrawn_while_it_waits_yields_nothing(club, day):
    parts = [part for part in Site(club).parts(()) if part.key.startswith("t/")]
    day.do("settings", public=False)
    assert [file for part in parts for file in part.files()] == []


@pytest.mark.system
def test_a_name_that_is_hidden_while_a_long_part_is_sent_is_not_in_the_rest(club, organiser):
    Day(organiser, [*player_names(FILES_BETWEEN_LOOKS), "Hanna Hidden"])
    files = next(part for part in Site(club).parts(()) if part.key == "t/cup:players").files()
    next(files)
    organiser.api("POST", "club/edit-player/", {"player": Player.objects.latest("pk").pk, "hidden": True})
    *others, last = files
    assert len(others) == FILES_BETWEEN_LOOKS - 1
    assert (b"Anonymous" in last.content, b"Hanna" in last.content) == (True, False)


def test_seating_that_is_taken_back_while_its_lists_are_sent_ends_them(club, day):
    seated = day.do("series", seating="lot")
    files = next(part for part in Site(club).parts(()) if part.key == "t/cup:lists").files()
    assert next(files).path == "t/cup/lists/1-2.html"
    day.undo(seated)
    assert list(files) == []


def test_a_page_says_when_it_was_sent_in_the_destinations_language(club, organiser, settings):
    settings.TIME_ZONE = "Europe/Berlin"
    Day(organiser, ["<!--updated--><!--/updated-->"], series=1)
    copy = StaticCopy(club, language="de")
    for part in copy.due():
        for path, content in part.files():
            assert translation.get_language() == "en"
            dated = copy.site.dated(content, EVENING)
            assert dated.decode().count("10. Januar 2026 20:41") == path.endswith(".html")
            assert (b'<html lang="de">' in dated) == path.endswith(".html")
            assert copy.site.undated(dated) == content


@pytest.mark.system
def test_a_deal_changes_its_own_table_and_the_standings(club, organiser):
    day = Day(organiser, 12, date=str(timezone.localdate()))
    first, second, third = day.seat([[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]])
    for key in (first, second, third):
        day.deal(key, GRAND_WON, declarer=2)
    copy = StaticCopy(club)
    copy.update()
    day.deal(third, GRAND_WON, declarer=3)
    shared = ["index.html", "standings.json", "embed/index.html", "cards-1.json", "ranking-series-1.html"]
    own = ["series/1.html", "lists/1-3.html", *(f"players/{number}.html" for number in (9, 10, 11, 12))]
    assert sorted(copy.update()) == sorted(f"t/cup/{name}" for name in shared + own)


def test_an_edit_in_the_register_leaves_the_events_without_that_player_alone(
    club, organiser, django_assert_max_num_queries
):
    two_evenings(organiser)
    site = Site(club)
    before = {part.key: part.stamp for part in site.parts(())}
    dora = Player.objects.get(name="Dora Dietz")
    organiser.api("POST", "club/edit-player/", {"player": dora.pk, "name": "Dora Dorn"})
    changed = {part.key.partition(":")[0] for part in site.parts(()) if before[part.key] != part.stamp}
    assert {"t/evening-1", "t/evening-2", "s/2026"} & changed == {"t/evening-1", "s/2026"}
    with django_assert_max_num_queries(12):
        site.parts(())


@pytest.mark.parametrize("category", ["Ü60 / ../x", "a" * 30])
def test_a_categorys_page_has_a_plain_name(category):
    folder, _, name = path_of("/t/cup/" + ranking_url(f"category-{category}"), {}).rpartition("/")
    assert folder == "t/cup"
    assert set(name.removesuffix(".html")) <= set("abcdefghijklmnopqrstuvwxyz0123456789-")
    assert path_of("/t/cup/" + ranking_url(f"category-{category.upper()}"), {}).lower() != f"t/cup/{name}"

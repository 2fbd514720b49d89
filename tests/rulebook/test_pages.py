import pytest
from django.urls import reverse
from django.utils.html import escape

from scorekeeper.engines.games import GAMES
from tests.support.days import Day


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_game_has_a_page_with_all_its_options(stranger, game):
    url = f"/rules/{game.key}/"
    assert url in stranger.page("/rules/")
    page = stranger.page(url)
    assert ">Choice</span>" in page
    for option in game.options.values():
        for text in (option.label, option.help, *getattr(option, "choices", {}).values()):
            assert escape(text.render()) in page


def test_an_unknown_game_has_none(stranger):
    stranger.page("/rules/poker/", status=404)


def test_a_sheet_shows_what_is_in_force(stranger):
    body = {"game": "casino", "players": ["A", "B"], "rules": {"preset": "standard", "target": 11}}
    page = stranger.page(f"/sheets/{stranger.api('POST', 'sheets/', body)['sheet']}/rules/")
    assert "<strong>11</strong>" in page
    assert "preset: 21" in page
    assert "<strong>takes all table cards</strong>" in page


@pytest.mark.parametrize(("public", "status"), [(True, 200), (False, 404)])
def test_a_tournaments_rules_are_as_public_as_it_is(organiser, outsider, stranger, public, status):
    day = Day(organiser, public=public, rules={"rounds": 7})
    for url in (f"/sheets/{day.seat()[0]}/rules/", reverse("series-rules", args=[day.slug, 2])):
        assert "<strong>7</strong>" in organiser.page(url)
        outsider.page(url, status)
        stranger.page(url, status)


def test_house_rules_are_shown_to_their_club_alone(club, desk_helper, outsider, stranger):
    saved = club.house_rules.create(name="Friday", game="skat", rules={"preset": "pub", "ramsch_cap": 77})
    url = f"/club/house-rules/{saved.pk}/"
    assert url in desk_helper.page("/rules/")
    assert "<strong>77</strong>" in desk_helper.page(url)
    assert "Friday" not in outsider.page("/rules/")
    outsider.page(url, status=404)
    stranger.page(url, status=302)

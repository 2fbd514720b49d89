"""A stranger's poll is answered from the kept copy, but only while the tournament is public."""

import pytest

LIVE = {"X-Live": "1"}


@pytest.mark.parametrize("held", [{}, {"If-None-Match": '"outdated"'}])
def test_a_poll_for_kept_standings_reads_only_the_stamp(day, stranger, django_assert_num_queries, held):
    first = stranger.pages.get(day.url, headers=LIVE)
    with django_assert_num_queries(1) as queries:
        assert stranger.pages.get(day.url, headers=LIVE | held).content == first.content
    assert "team_size" not in queries[0]["sql"]
    day.totals(day.seat()[0], 4321, 3, 2, 1)
    assert "4321" in stranger.pages.get(day.url, headers=LIVE).text


@pytest.mark.parametrize("page", ["", "series/1/", "players/1/"])
def test_the_copy_that_a_member_made_of_a_private_tournament_is_kept_from_strangers(
    day, organiser, stranger, page
):
    day.seat()
    assert stranger.pages.get(day.url + page, headers=LIVE).status_code == 200
    day.do("settings", public=False)
    assert organiser.pages.get(day.url + page, headers=LIVE).status_code == 200
    assert stranger.pages.get(day.url + page, headers=LIVE).status_code == 404

"""What the manager decides, and that each step can be undone."""

import pytest

from tests.leagues.league import Season, teams

pytestmark = pytest.mark.system

LONG_AGO, FAR_AHEAD = "2020-03-07", "2120-03-07"


@pytest.fixture
def season(organiser):
    return Season(organiser, days=2, series=1, first_day=FAR_AHEAD)


def test_a_match_goes_from_planned_to_confirmed(season):
    assert season.states() == ["planned", "planned"]
    assert "lacks lists" in season.refused("matches/1/1/confirm-match", 409)["message"]
    season.do("days/1/edit-day", date=LONG_AGO)
    assert season.states() == ["missing", "planned"]
    match = season.match()
    match.play(400, 300, 200, 100)
    assert season.states() == ["provisional", "planned"]
    confirmed = season.do("confirm")
    assert season.states() == ["confirmed", "planned"]
    assert not any(line["provisional"] for line in season.standings())
    assert match.refused("adjust", 409, player="A1", points=-5, reason="Late")["code"] == "finished"
    season.undo(confirmed)
    assert season.states() == ["provisional", "planned"]


def test_a_late_correction_changes_the_table(season):
    match = season.match()
    match.play(400, 300, 200, 100)
    season.do("matches/1/1/confirm-match")
    season.do("matches/1/1/reopen-match")
    match.do("adjust", player="A1", points=-150, series=1, reason="Added up wrongly")
    assert season.table() == [("B", 3, 0, 300), ("A", 2, 1, 250), ("C", 1, 2, 200), ("D", 0, 3, 100)]


def test_a_disputed_match_is_confirmed_only_on_purpose(season, organiser):
    for day in (1, 2):
        season.match(day).play(400, 300, 200, 100)
    side = organiser.member.club.leagues.get().squads.first().sides.get(match__day__number=1)
    side.verdict, side.note = "objected", "Table 2 is wrong"
    side.save()
    season.do("confirm")
    assert season.states() == ["disputed", "confirmed"]
    assert "Read the objection" in organiser.page(season.desk)
    assert "Table 2 is wrong" in organiser.page(season.desk + "matches/1/1/")
    season.do("confirm", matches=["north-1-1"])
    assert "Start next season" in organiser.page(season.desk)


def test_a_deduction_has_its_reason_and_can_be_lifted(season, organiser):
    season.match().play(400, 300, 200, 100)
    before = season.table()
    assert season.refused("deduct", team="Team Ax", reason="Nothing")["field"] == "match_points"
    season.do("deduct", team="Team Ax", match_points=2, points=250, reason="A barred player")
    assert season.table()[:3] == [("B", 2, 1, 300), ("C", 1, 2, 200), ("A", 1, 0, 150)]
    assert "A barred player" in organiser.page(season.desk + "table/")
    lifted = season.do("lift-deduction", deduction=season.squad("A")["deductions"][0]["id"])
    assert season.table() == before
    season.undo(lifted)
    assert season.table()[0][0] == "B"


def test_an_absent_team_gets_nothing_and_the_others_three_two_and_one(season):
    season.do("matches/1/1/absent", absent=["Team Ax"])
    season.match().play(0, -300, -200, -100)
    assert season.table() == [("D", 3, 0, -100), ("C", 2, 1, -200), ("B", 1, 2, -300), ("A", 0, 3, 0)]


def test_a_team_can_be_scored_as_absent_after_it_played(season):
    season.match().play(400, 300, 200, 100)
    before = season.table()
    step = season.do("matches/1/1/absent", absent=["Team Ax"])
    assert season.table() == [("B", 3, 0, 300), ("C", 2, 1, 200), ("D", 1, 2, 100), ("A", 0, 3, 0)]
    season.undo(step)
    assert season.table() == before


def test_a_team_that_comes_after_all_is_seated(season):
    season.do("matches/1/1/absent", absent=["Team Ax"])
    season.do("matches/1/1/absent", absent=[])
    season.match().play(400, 300, 200, 100)
    assert season.table()[0] == ("A", 3, 0, 400)


def test_the_only_team_that_came_wins_once_that_is_confirmed(season):
    season.do("matches/1/1/absent", absent=["Team Ax", "Team Bx", "Team Dx"])
    assert season.table()[0] == ("A", 0, 0, 0)
    season.do("matches/1/1/confirm-match")
    assert season.table()[0] == ("C", 3, 0, 0)


def test_a_team_that_leaves_keeps_its_matches_and_ranks_last(season):
    season.match().play(400, 300, 200, 100)
    step = season.do_for("A", "withdraw")
    assert [season.fixture(day)["absent"] for day in (1, 2)] == [[], ["Team Ax"]]
    season.undo(step)
    assert season.table()[0][0] == "A"
    season.do_for("A", "withdraw")
    season.do_for("A", "readmit")
    assert season.fixture(2)["absent"] == []
    season.do_for("A", "withdraw")
    season.match(2).play(0, 10, 20, 30)
    assert season.table() == [("B", 3, 3, 310), ("C", 3, 3, 220), ("D", 3, 3, 130), ("A", 3, 3, 400)]


def test_a_short_team_plays_for_the_same_points(organiser):
    season = Season(organiser, [*teams(1, players=3), *teams(4)[1:]], days=1)
    season.match().play(400, 300, 200, 100)
    assert season.table() == [("A", 3, 0, 400), ("B", 2, 1, 300), ("C", 1, 2, 200), ("D", 0, 3, 100)]


def test_another_game_adds_up_too(organiser):
    season = Season(organiser, days=1, series=1, game="imohori", rules={"rounds": 1})
    match = season.match()
    for table in match.do("series", seating="plan")["tables"]:
        order = sorted(range(1, 5), key=lambda seat: table["players"][seat - 1], reverse=True)
        for _deal in range(4):
            match.deal(table["sheet"], {"order": order})
    assert [line[:3] for line in season.table()] == [("D", 3, 0), ("C", 2, 1), ("B", 1, 2), ("A", 0, 3)]

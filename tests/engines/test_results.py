from scorekeeper.engines.records import score_record
from scorekeeper.engines.skat.game import Skat
from tests.engines.skat.lists import game, record, refusal, score


def test_only_a_game_that_counts_games_has_any_won_or_lost(monkeypatch):
    assert score(game(won=True)).tallies[1].won == 1
    monkeypatch.setattr(Skat, "counts_games", False)
    assert score(game(won=True)).tallies[1].won == 0


def test_totals_as_written_need_no_whole_table():
    totals = [{"total": 1071, "won": 13, "lost": 1}]
    answer = score_record(record(seats=1, totals=totals, as_written=True)).as_json()
    assert (answer["totals"], answer["won"], answer["lost"]) == ([1071], [13], [1])
    assert (answer["winners"], answer["check"]) == ([], "unchecked")
    assert refusal(score_record, record(seats=1, totals=totals)).code == "player-count"
    assert refusal(score_record, record(as_written=True)).code == "needs-totals"

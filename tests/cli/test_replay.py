import json

from scorekeeper.cli import main
from tests.engines.skat.lists import iss


def replay(tmp_path, capsys, *lines):
    file = tmp_path / "games.sgf"
    file.write_text("\n".join(lines), encoding="utf-8")
    status = main(["replay", str(file)])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_a_game_gives_its_value_and_deal_and_a_skipped_one_is_no_failure(tmp_path, capsys):
    status, (game, left) = replay(tmp_path, capsys, iss(), iss("w LE.2"))
    assert (status, game["id"], game["value"], game["deal"]["card_points"]) == (0, "7", 60, 107)
    assert left == {"id": "7", "skipped": "Cleo left the game."}


def test_a_damaged_line_is_reported_by_its_number_and_the_rest_are_read(tmp_path, capsys):
    status, (*bad, good) = replay(tmp_path, capsys, iss("0 CH 0 CJ 1 ST"), "", "scribble", "\0", iss())
    assert (status, good["value"]) == (1, 60)
    assert [(answer["id"], answer["error"]["line"]) for answer in bad] == [("7", 1), (None, 3), (None, 4)]
    assert "Ben cannot play ♠10" in bad[0]["error"]["message"]

import json
import os
import subprocess
import sys

import pytest

from scorekeeper.cli import main
from tests.seating.counting import groups_of, repeats, together


def seat(capsys, words):
    status = main(["seat", *words.split()])
    return status, *capsys.readouterr()


def test_json_has_the_tables_of_each_series(capsys):
    status, out, _err = seat(capsys, "--players 23 --series 6 --teams 4 --json")
    answer = json.loads(out)
    assert (status, answer["repeats"], answer["team_meetings"]) == (0, 0, 0)
    assert [list(map(len, seating)) for seating in answer["series"]] == [[4, 4, 4, 4, 4, 3]] * 6
    for seating in answer["series"]:
        assert sorted(player for table in seating for player in table) == list(range(1, 24))
    assert repeats(answer["series"]) == together(answer["series"], groups_of(4, 23)) == 0


def test_an_odd_field_at_twos_has_one_three(capsys):
    answer = json.loads(seat(capsys, "--players 9 --series 5 --table-size 2 --json")[1])
    assert [len(table) for table in answer["series"][0]] == [2, 2, 2, 3]


def test_repeats_are_counted(capsys):
    answer = json.loads(seat(capsys, "--players 10 --series 4 --json")[1])
    assert answer["repeats"] == repeats(answer["series"]) > 0


def test_people_get_the_same_plan_in_lines(capsys):
    series = json.loads(seat(capsys, "--players 16 --series 2 --json")[1])["series"]
    lines = seat(capsys, "--players 16 --series 2")[1].splitlines()
    assert (lines[0], lines[6], lines[-1]) == ("Series 1", "Series 2", "Nobody meets twice.")
    assert lines[8].split() == ["Table", "2:", *map(str, series[1][1])]


def test_people_are_told_what_gave_way(capsys):
    out = seat(capsys, "--players 4 --series 2 --teams 2")[1]
    assert out.endswith("Repeat meetings: 6\nMeetings of team-mates: 4\n")


def test_a_field_that_cannot_be_seated(capsys):
    message = "A table needs at least 3 players, and there are only 2."
    assert seat(capsys, "--players 2 --series 1") == (1, "", f"scorekeeper: {message}\n")
    status, out, _err = seat(capsys, "--players 2 --series 1 --json")
    assert (status, json.loads(out)["error"]["message"]) == (1, message)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--players 2001 --series 1", "--players: must be from 1 to 2000"),
        ("--players 8 --series 31", "--series: must be from 1 to 30"),
        ("--players 8 --series 0", "--series: must be from 1 to 30"),
        ("--players 8 --series 1 --table-size 1", "--table-size: must be from 2 to 8"),
        ("--players 8 --series 1 --teams 0", "--teams: must be from 1"),
        ("--players many --series 1", "invalid whole number value: 'many'"),
        ("--players 8", "required: --series"),
    ],
)
def test_a_wrong_call(capsys, words, cause):
    with pytest.raises(SystemExit) as stop:
        seat(capsys, words)
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err


@pytest.mark.system
def test_the_seed_alone_decides_and_django_is_not_needed():
    script = "import sys; sys.modules['django'] = None; from scorekeeper.cli import main; main()"

    def output(seed, hash_seed):
        words = f"seat --players 42 --series 5 --teams 3 --seed {seed}".split()
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", script, *words], env=environment)

    assert output(1, "1") == output(1, "2") != output(2, "1")

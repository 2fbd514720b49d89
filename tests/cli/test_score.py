import json
import subprocess
import sys

import pytest

from scorekeeper.cli import lines, main
from tests.engines.skat.lists import game, record

GOOD = json.dumps(record(game("grand", 2, card_points=74))).encode()


@pytest.fixture
def score(tmp_path, capsys):
    def run(content):
        file = tmp_path / "records.jsonl"
        file.write_bytes(content)
        status = main(["score", str(file)])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_each_record_gets_a_line(score):
    status, answers = score(GOOD + b"\n" + GOOD)
    assert (status, [answer["totals"] for answer in answers]) == (0, [[0, 122, 0]] * 2)


def test_windows_files_joined_end_to_end(score):
    status, answers = score((b"\xef\xbb\xbf" + GOOD + b"\r\n\r\n") * 2)
    assert (status, len(answers)) == (0, 2)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (GOOD[:-1], "not-json"),
        (b"[" * 100_000, "not-json"),
        (b"9" * 5000, "not-json"),
        (b"\xff\xfe{\x00", "not-utf-8"),
        (GOOD.replace(b'"matadors"', b'"card_points": 4, "matadors"'), "field-twice"),
        (GOOD.replace(b"74", b"119"), "impossible-points"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_line_is_reported_by_its_number_and_the_rest_are_read(score, line, code):
    status, (bad, good) = score(b"\n" + line + b"\n" + GOOD)
    assert (status, bad["error"]["code"], bad["error"]["line"], good["totals"]) == (1, code, 2, [0, 122, 0])


def test_a_line_past_the_limit_is_refused(score, monkeypatch):
    monkeypatch.setattr(lines, "MAX_LINE_CHARACTERS", 1000)
    _status, (bad, good) = score(b"x" * 3500 + b"\n" + GOOD)
    assert (bad["error"]["code"], good["totals"]) == ("too-long", [0, 122, 0])


def test_messages_name_the_players(score):
    _status, [answer] = score(json.dumps(record(game(declarer=1, won=True), seats=4)).encode())
    assert answer["error"]["message"] == "Anna sits out this deal."


def test_a_missing_file_is_a_wrong_call(tmp_path, capsys):
    assert main(["score", str(tmp_path / "none")]) == 2
    assert "cannot read" in capsys.readouterr().err


def test_an_empty_file_is_pointed_out(tmp_path, capsys):
    (tmp_path / "empty").touch()
    assert main(["score", str(tmp_path / "empty")]) == 0
    assert "no records" in capsys.readouterr().err


@pytest.mark.system
@pytest.mark.parametrize("command", ["score", "replay"])
def test_the_command_reads_standard_input_and_imports_no_django(command):
    call = [sys.executable, "-X", "importtime", "-m", "scorekeeper.cli", command, "-"]
    done = subprocess.run(call, input="nonsense\n", capture_output=True, text=True, check=False)
    assert (done.returncode, json.loads(done.stdout)["error"]["line"]) == (1, 1)
    assert "scorekeeper.engines" in done.stderr
    assert "django" not in done.stderr

"""A disk that fills while a command writes to it."""

import json
import subprocess
import sys

import pytest

from tests.support.processes import ProcessGroup
from tests.support.server import Server

pytestmark = pytest.mark.system

# No file may grow beyond this. It leaves the database all the room that it needs.
ROOM = 2**26
CRAMPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]),) * 2)
{}
"""
COMMAND = CRAMPED.format("from scorekeeper.cli import main; sys.exit(main(sys.argv[2:]))")


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    laptop = Server(tmp_path_factory.mktemp("laptop"))
    laptop.run("demo", "--players", "3", "--series", "1")
    (laptop.folder / "record").write_text('{"game": "skat", "players": ["A", "B", "C"], "deals": []}')
    (laptop.folder / "list").write_text("Name;Total\nIda Lau;5")
    return laptop


def run(laptop, code, *words, stdout=None, **environment):
    words = [sys.executable, "-B", "-c", code, *map(str, words)]
    options = {"env": laptop.environment | environment, "cwd": laptop.folder, "stderr": subprocess.PIPE}
    with ProcessGroup(words, stdout=stdout, **options) as process:
        said = process.communicate()[1].decode()
    return process.returncode, said


@pytest.mark.parametrize(
    ("words", "unbuffered"),
    [
        ("export demo", "1"),
        ("export demo", ""),
        ("report demo --format csv", "1"),
        ("import-results list --dry-run", "1"),
        ("token Olga", "1"),
        ("score record", "1"),
        ("score record", ""),
        ("seat --players 8 --series 1 --json", "1"),
    ],
)
def test_output_that_is_cut_off_fails_in_one_sentence(laptop, tmp_path, words, unbuffered):
    with (tmp_path / "out").open("ab") as out:
        out.truncate(ROOM - 10)
        answer = run(laptop, COMMAND, ROOM, *words.split(), stdout=out, PYTHONUNBUFFERED=unbuffered)
    assert answer == (1, "scorekeeper: cannot write the output: File too large\n")


def test_an_export_goes_to_a_file(laptop):
    assert laptop.run("export", "demo", "--output", "cup.json").stdout == b""
    assert json.loads((laptop.folder / "cup.json").read_bytes())["tournament"]["slug"] == "demo"
    assert "Cannot write nowhere/cup.json" in laptop.refusal("export", "demo", "--output", "nowhere/cup.json")


def test_a_file_that_does_not_fit_leaves_the_earlier_one(laptop, tmp_path):
    earlier = tmp_path / "cup.json"
    earlier.write_text("last week's")
    write = """
import os, pathlib, django
os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.site.settings"
django.setup()
from scorekeeper.cli.management.files import write_output
write_output(bytes(999), pathlib.Path(sys.argv[2]))
"""
    assert f"Cannot write {earlier}: File too large" in run(laptop, CRAMPED.format(write), 500, earlier)[1]
    assert [file.read_text() for file in tmp_path.iterdir()] == ["last week's"]

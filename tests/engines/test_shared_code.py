"""Shared code asks the game what it has, and never which game it is."""

import ast
import re
from pathlib import Path

import pytest

from scorekeeper.engines.games import GAMES

ROOT = Path(__file__).parents[2]
PACKAGES = {type(game).__module__.rpartition(".")[0] for game in GAMES.values()}

GAMES_OWN = (
    *(f"{package.replace('.', '/')}/" for package in PACKAGES),
    "scorekeeper/engines/games.py",
    # Each game's entry form and tables, and the lines that register them.
    *(f"scorekeeper/sheets/actions/entry/{name}.py" for name in ("__init__", "casino", "hands", "skat")),
    "scorekeeper/sheets/actions/entry/tables/",
    # Records of the International Skat Server.
    "scorekeeper/cli/replay.py",
    "scorekeeper/recording/queries/iss_files.py",
    "scorekeeper/recording/views/replay.py",
    # Format 1 scored Skat's forfeits in another way.
    "tournaments/transfer/services/exports/reading.py",
)


def games_named(source):
    """The packages of games that it imports, and the keys of games that it spells out."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value in GAMES:
            yield node.value
        elif isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imported = [f"{prefix}{each.name}." for each in node.names]
            yield from (
                package for package in PACKAGES for name in imported if name.startswith(f"{package}.")
            )


@pytest.mark.parametrize(
    "source",
    [
        "sheet.game == 'skat'",
        "from scorekeeper.engines import skat",
        "import scorekeeper.engines.casino.rules",
    ],
)
def test_asking_for_a_game_is_noticed(source):
    assert list(games_named(source))


def test_no_shared_module_names_a_game():
    words = re.compile("|".join([*GAMES, *PACKAGES, "engines import"]))
    named = {}
    for path in (*ROOT.glob("scorekeeper/**/*.py"), *ROOT.glob("tournaments/**/*.py")):
        name, source = path.relative_to(ROOT).as_posix(), path.read_text("utf-8")
        if not name.startswith(GAMES_OWN) and "/migrations/" not in name and words.search(source):
            named[name] = list(games_named(source))
    assert {name: games for name, games in named.items() if games} == {}


def test_no_template_compares_with_a_game():
    asks = re.compile(rf"""{{% (?:el)?if [^%]*["'](?:{"|".join(GAMES)})["']""")
    assert [
        path.name for path in ROOT.glob("templates/**/*.html") if asks.search(path.read_text("utf-8"))
    ] == []

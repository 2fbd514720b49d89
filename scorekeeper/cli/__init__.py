"""The `scorekeeper` command. A subcommand is imported only to run, so those without Django start at once."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from scorekeeper.cli.output import run_with_checked_output

# Each is a module here with `add_arguments(parser)` and `run(arguments) -> int`.
WITHOUT_DJANGO = {
    "serve": "run the site",
    "app": "run the site from a small window",
    "score": "score table records, one JSON object a line",
    "seat": "plan the tables of a tournament without repeats",
    "replay": "play International Skat Server records through the engine",
}
# Each is a Django management command, so `manage.py` has it too.
WITH_DJANGO = {
    "token": "print a new API token for an organiser",
    "demo": "make a finished tournament of invented players",
    "report": "write a tournament's standings report",
    "export": "write a whole tournament as JSON",
    "export-season": "write a season as a folder of web pages",
    "publish": "send a tournament, season or league to web space, a folder or another Scorekeeper",
    "import": "read a tournament that was exported",
    "import-players": "read a list of players",
    "import-results": "read a list of past results",
    "export-club": "write all of one club's data into a file",
    "import-club": "bring a club's file in",
    "delete-club": "delete a club for good",
    "backup": "copy everything into one file",
    "restore": "put a backup in place of everything",
    "worker": "run a report worker, on a server with Redis",
    "password": "give someone who signs in a new password",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    return run_with_checked_output(lambda: _run(words))


def _run(words: list[str]) -> int:
    if words and words[0] in WITHOUT_DJANGO:
        return _run_plain(words[0], words[1:])
    if words and words[0] in WITH_DJANGO:
        return manage(["scorekeeper", *words])
    parser = argparse.ArgumentParser(prog="scorekeeper", description="Scorekeeping for card clubs.")
    version = import_module("importlib.metadata").version("card-scorekeeper")
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in (WITHOUT_DJANGO | WITH_DJANGO).items():
        commands.add_parser(name, help=summary)
    parser.parse_args(words)
    return 2


def _run_plain(name: str, words: Sequence[str]) -> int:
    command = import_module(f"scorekeeper.cli.{name}")
    parser = argparse.ArgumentParser(prog=f"scorekeeper {name}", description=command.__doc__)
    command.add_arguments(parser)
    return int(command.run(parser.parse_args(words)))


def manage(argv: list[str]) -> int:
    """Run a Django management command with the product's settings."""
    return int(import_module("scorekeeper.cli.management").execute(argv))

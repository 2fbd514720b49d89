"""Play International Skat Server records through the engine, and print one result a line."""

import argparse

from scorekeeper.cli.lines import Answer, add_file_argument, answer_lines
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.skat.iss import IssSkipped, read_heading, read_iss

add_arguments = add_file_argument


def run(arguments: argparse.Namespace) -> int:
    return answer_lines(arguments.file, replay_line, unreadable={"id": None})


def replay_line(line: str) -> Answer:
    try:
        game = read_iss(line)
    except RuleError as error:
        heading = read_heading(line)
        return {"id": heading.id, "error": error.as_json(Wording(players=heading.players))}
    if isinstance(game, IssSkipped):
        return {"id": game.id, "skipped": game.reason.render(Wording(players=game.players))}
    return {"id": game.id, "value": game.value, "deal": game.deal}

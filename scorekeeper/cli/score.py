"""Score table records, one JSON object a line, and print one result a line."""

import argparse
import json

from scorekeeper.cli.lines import Answer, add_file_argument, answer_lines
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import players_of, score_record

add_arguments = add_file_argument


def run(arguments: argparse.Namespace) -> int:
    return answer_lines(arguments.file, score_line)


def score_line(line: str) -> Answer:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        text = _("This line is not one JSON record: %(reason)s", reason=error)
        return {"error": RuleError("not-json", text).as_json()}
    wording = Wording(players=players_of(record))
    try:
        return score_record(record).as_json(wording)
    except RuleError as error:
        return {"error": error.as_json(wording)}

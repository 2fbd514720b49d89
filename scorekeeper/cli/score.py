"""Score table records, one JSON object a line, and print one result a line."""

import argparse
import json

from scorekeeper.cli.lines import Answer, add_file_argument, answer_lines
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import quoted
from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import players_of, score_record

add_arguments = add_file_argument


def run(arguments: argparse.Namespace) -> int:
    return answer_lines(arguments.file, score_line)


def score_line(line: str) -> Answer:
    record = None
    try:
        record = _read_json(line)
        return score_record(record).as_json(Wording(players=players_of(record)))
    except RuleError as error:
        return {"error": error.as_json(Wording(players=players_of(record)))}


def _read_json(line: str) -> object:
    try:
        return json.loads(line.rstrip(), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        text = _(
            "Each line must hold one whole JSON record. This one breaks at character %(column)s: %(reason)s.",
            column=error.colno,
            reason=error.msg,
        )
    except (ValueError, RecursionError):
        text = _("This line has a number too long, or brackets too deep, for a record.")
    raise RuleError("not-json", text)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON would keep the last of two figures in silence."""
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise RuleError("field-twice", _("The field %(name)s is given twice.", name=quoted(name)))
        fields[name] = value
    return fields

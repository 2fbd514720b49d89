"""Plan the tables of all series, so that players meet twice as seldom as can be found."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence

from scorekeeper.cli.arguments import number_between
from scorekeeper.engines.errors import RuleError
from tournaments.seating import Field, Review, Seating, plan, review, table_sizes

MAX_PLAYERS = 2_000
MAX_SERIES = 30
MAX_TABLE_SIZE = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--players",
        metavar="N",
        required=True,
        type=number_between(1, MAX_PLAYERS),
        help=f"up to {MAX_PLAYERS}",
    )
    add(
        "--series", metavar="K", required=True, type=number_between(1, MAX_SERIES), help=f"up to {MAX_SERIES}"
    )
    add(
        "--table-size",
        metavar="SEATS",
        default=4,
        type=number_between(2, MAX_TABLE_SIZE),
        help=f"2 to {MAX_TABLE_SIZE} (default: 4)",
    )
    add(
        "--teams",
        metavar="T",
        default=1,
        type=number_between(1, MAX_PLAYERS),
        help="players 1 to T are team-mates and sit apart, then the next T, and so on",
    )
    add("--seed", metavar="S", default=0, type=int, help="the same seed gives the same plan (default: 0)")
    add("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    size = arguments.table_size
    # Only a game for two is played by two; for the rest, Skat's three to five is the least leeway.
    allowed = range(min(size, 3), max(size + 1, 5) + 1)
    try:
        sizes = table_sizes(arguments.players, size, allowed)
    except RuleError as error:
        if arguments.json:
            print(json.dumps({"error": error.as_json()}, ensure_ascii=False))
        else:
            print(f"scorekeeper: {error}", file=sys.stderr)
        return 1
    players = range(1, arguments.players + 1)
    teams = [players[first : first + arguments.teams] for first in range(0, len(players), arguments.teams)]
    field = Field(players=players, sizes=sizes, teams=teams)
    seatings = plan(field, arguments.series, arguments.seed)
    found = review(field, seatings)
    if arguments.json:
        print(
            json.dumps({"series": seatings, "repeats": found.repeats, "team_meetings": len(found.team_mates)})
        )
    else:
        print(*_lines(field, seatings, found), sep="\n")
    return 0


def _lines(field: Field, seatings: Sequence[Seating], found: Review) -> Iterator[str]:
    player_width, table_width = len(str(len(field.players))), len(str(len(field.sizes)))
    for series, seating in enumerate(seatings, 1):
        yield f"Series {series}"
        for number, table in enumerate(seating, 1):
            yield f"  Table {number:{table_width}}:  " + "  ".join(
                f"{player:{player_width}}" for player in table
            )
        yield ""
    yield f"Repeat meetings: {found.repeats}" if found.repeats else "Nobody meets twice."
    if found.team_mates:
        yield f"Meetings of team-mates: {len(found.team_mates)}"

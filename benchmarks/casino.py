"""How long Casino takes to list the legal moves of a table of twelve cards, and to replay a deal."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations_with_replacement
from random import Random
from time import process_time

from benchmarks.figures import Figure
from scorekeeper.engines.cards import PACK, SUITS, shuffled
from scorekeeper.engines.casino.game import Casino
from scorekeeper.engines.casino.play import CasinoPlay
from scorekeeper.engines.casino.table import Piece
from scorekeeper.engines.records import score_record

_RECORD = {"game": "casino", "rules": {"preset": "standard"}, "players": ["A", "B"]}


def run() -> list[Figure]:
    tables = _low_tables() + [shuffled(PACK, Random(seed))[:12] for seed in range(10)]
    known = max(_milliseconds(_facing(table, known=True).legal_moves) for table in tables)
    unknown = max(_milliseconds(_facing(table, known=False).legal_moves) for table in tables)
    record = {**_RECORD, "deals": [{"start": {"seed": 1}, "moves": _whole_deal(seed=1)}]}
    return [
        Figure("Casino: legal moves on the slowest table of 12, hand known", known, "ms", at_most=50),
        Figure("Casino: legal moves on the slowest table of 12, hand unknown", unknown, "ms", at_most=50),
        Figure("Casino: scoring a deal from its 48 moves", _milliseconds(lambda: score_record(record)), "ms"),
    ]


def _low_tables() -> list[list[str]]:
    """Every table of twelve from aces to fours, suits aside. Low cards make the most sums."""
    return [
        [suit + rank for rank in "A234" for suit in SUITS[missing.count(rank) :]]
        for missing in combinations_with_replacement("A234", 4)
    ]


def _begin(start: object) -> CasinoPlay:
    result = score_record(_RECORD)
    assert result.upcoming
    game = Casino()
    return game.start_play(start, result.upcoming, game.read_rules(_RECORD["rules"]))


def _facing(table: list[str], *, known: bool) -> CasinoPlay:
    """A known hand is the lowest card left with three high ones, which allows the most builds."""
    left = [suit + rank for rank in "A23456789TJQK" for suit in SUITS if suit + rank not in table]
    high = [next(card for card in left[1:] if card[1] == rank) for rank in "89T"]
    dealt = (((left[0], *high), ()),) if known else None
    return CasinoPlay(replace(_begin(None).state, table=tuple(map(Piece.loose, table)), dealt=dealt))


def _whole_deal(seed: int) -> list[str]:
    play, moves = _begin({"seed": seed}), []
    while play.turn is not None:
        moves.append(play.legal_moves()[0])
        play = play.apply(moves[-1])
    return moves


def _milliseconds(work: Callable[[], object]) -> float:
    """The median of three runs, in CPU time."""
    times = []
    for _run in range(3):
        started = process_time()
        work()
        times.append(process_time() - started)
    return sorted(times)[1] * 1000

"""Seating plans: repeats against the known limits and two peers, and the time and memory they take."""

import subprocess
import sys
import time
from contextlib import suppress
from itertools import combinations
from statistics import median

import psutil

from benchmarks.figures import Figure
from tournaments.seating import Field, plan, table_sizes

# The most series known without a repeat, for fields of up to so many players.
KNOWN_LIMITS = {14: 4, 20: 5, 24: 7, 26: 8, 29: 9, 32: 10, 36: 11}
LARGER_LIMITS = {40: 13, 44: 14, 48: 15, 60: 19, 100: 33}
# Repeats left by good-enough-golfers (median) and by Pantheon's Swiss seating, measured once.
PEERS = {
    (16, 5): (8, 8),
    (20, 5): (4, 6),
    (24, 6): (5, 13),
    (28, 6): (1, 7),
    (28, 9): (32, 47),
    (32, 7): (1, 17),
    (32, 10): (34, 54),
    (40, 8): (0, 13),
    (100, 8): (0, 7),
}
# Players, series and table size.
OTHER_SIZES = [(30, 29, 2), (15, 7, 3), (27, 13, 3), (25, 6, 5), (42, 7, 6)]
BEYOND_THE_LIMIT = [(8, 2), (12, 3), (13, 5), (16, 6), (20, 6), (24, 8)]


def run() -> list[Figure]:
    _print_peers()
    club_sizes = [(players, min(8, _known_limit(players))) for players in range(13, 121)]
    every_length = [(players, series) for players, most in club_sizes for series in range(2, most + 1)]
    limits = [(players, _known_limit(players)) for players in (*range(27, 37), 40, 44, 48, 60)]
    # Team-mates stay apart as if they had met, which takes the room of one series.
    with_teams = [(players, min(8, _known_limit(players) - 1)) for players in range(13, 121)]
    return [
        *_clean("13 to 120 players, up to 8 series", [_measure(*size) for size in every_length]),
        *_clean(
            "27 to 36, 40, 44, 48 and 60 players at the known limit", [_measure(*size) for size in limits]
        ),
        *_clean("13 to 120 players in teams of four", [_measure(*size, team=4) for size in with_teams]),
        *_clean("tables of two, three, five and six", [_measure(*size) for size in OTHER_SIZES]),
        *_clean("1,000 players × 8 series", [_measure(1000, 8)], seconds=10),
        Figure("Seating, 1,000 players × 8 series: memory", _peak_megabytes(), "MB", at_most=200),
        *(
            Figure(f"Seating beyond the limit, {players} × {series}", _measure(players, series)[0], "repeats")
            for players, series in [*BEYOND_THE_LIMIT, (100, 30)]
        ),
    ]


def _known_limit(players: int) -> int:
    """Between the sizes listed, that of the next smaller one, which is on the safe side."""
    if players < min(LARGER_LIMITS):
        return KNOWN_LIMITS[min(most for most in KNOWN_LIMITS if most >= min(players, max(KNOWN_LIMITS)))]
    return LARGER_LIMITS[max(listed for listed in LARGER_LIMITS if listed <= players)]


def _measure(players: int, series: int, size: int = 4, *, team: int = 1, seed: int = 0) -> tuple[int, float]:
    """Repeats, with each meeting of team-mates as one more, and CPU seconds."""
    teams = [range(first, first + team) for first in range(0, players, team)]
    field = Field(
        players=range(players), sizes=table_sizes(players, size, range(min(size, 3), 7)), teams=teams
    )
    start = time.process_time()
    seatings = plan(field, series, seed)
    seconds = time.process_time() - start
    pairs = [
        pair for groups in (teams, *seatings) for group in groups for pair in combinations(sorted(group), 2)
    ]
    return len(pairs) - len(set(pairs)), seconds


def _clean(what: str, results: list[tuple[int, float]], seconds: float = 2) -> list[Figure]:
    repeats, times = zip(*results, strict=True)
    return [
        Figure(f"Seating, {what}", sum(repeats), "repeats", at_most=0),
        Figure(f"Seating, {what}: slowest", max(times), "s", at_most=seconds),
    ]


def _peak_megabytes() -> float:
    command = [sys.executable, "-m", "scorekeeper.cli", "seat", "--players", "1000", "--series", "8"]
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.005)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak / 1e6


def _print_peers() -> None:
    print("| players × series | most series known | Scorekeeper | good-enough-golfers | Pantheon | seconds |")
    print("|---|---|---|---|---|---|")
    for (players, series), (golfers, pantheon) in PEERS.items():
        repeats, times = zip(*(_measure(players, series, seed=seed) for seed in range(5)), strict=True)
        cells = _known_limit(players), max(repeats), golfers, pantheon
        print(f"| {players} × {series}", *cells, f"{median(times):.2f} |", sep=" | ")

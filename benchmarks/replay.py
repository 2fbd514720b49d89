"""How fast `scorekeeper replay` reads ISS records, and whether its memory grows with the file."""

import os
import time
import tracemalloc
from contextlib import redirect_stdout
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure
from scorekeeper.cli import main
from scorekeeper.engines.cards import shuffled
from scorekeeper.engines.skat.contracts import BIDS, TRUMP_SUITS
from scorekeeper.engines.skat.pack import RANKINGS, SKAT_PACK
from scorekeeper.engines.skat.table import packets

GAMES = 5000
DIFFERENT_GAMES = 1000
_LETTERS = {"grand": "G", **TRUMP_SUITS}


def generated_game(number: int) -> str:
    """A game of full length: some bids, the skat taken, and ten tricks of random legal cards."""
    random = Random(number)
    pack = tuple(shuffled(SKAT_PACK, random))
    *hands, skat = map(list, packets(pack))
    kind = random.choice(list(_LETTERS))
    moves = [f"w {'.'.join(pack)}", *(f"1 {bid} 0 y" for bid in BIDS[: random.randint(1, 8)]), "1 p 2 p"]
    moves += [f"0 s w {'.'.join(skat)}", f"0 {_LETTERS[kind]}.{hands[0].pop()}.{hands[0].pop()}"]
    hands[0] += skat
    ranking, leader = RANKINGS[kind], 0
    while hands[leader]:
        trick: list[str] = []
        for player in (leader, (leader + 1) % 3, (leader + 2) % 3):
            hand = hands[player]
            following = [card for card in hand if trick and ranking.suit[card] == ranking.suit[trick[0]]]
            trick.append(random.choice(following or hand))
            hand.remove(trick[-1])
            moves.append(f"{player} {trick[-1]}")
        leader = (leader + trick.index(ranking.best(trick))) % 3
    return f"(;GM[Skat]ID[{number}]P0[A]P1[B]P2[C]MV[{' '.join(moves)} ] ;)\n"


def _replay(file: Path) -> None:
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        if main(["replay", str(file)]):
            raise RuntimeError("A generated game was refused.")


def _peak_kilobytes(file: Path) -> float:
    tracemalloc.start()
    try:
        _replay(file)
        return tracemalloc.get_traced_memory()[1] / 1024
    finally:
        tracemalloc.stop()


def run() -> list[Figure]:
    games = [generated_game(number) for number in range(DIFFERENT_GAMES)]
    with TemporaryDirectory() as folder:
        short, long = Path(folder, "short.sgf"), Path(folder, "long.sgf")
        short.write_text("".join(games[: GAMES // 10]), encoding="utf-8")
        long.write_text("".join(islice(cycle(games), GAMES)), encoding="utf-8")
        # The first run imports the command, which is neither replaying nor growth.
        _replay(short)
        began = time.process_time()
        _replay(long)
        seconds = time.process_time() - began
        short_peak, long_peak = _peak_kilobytes(short), _peak_kilobytes(long)
    return [
        Figure(f"Replaying {GAMES} games", GAMES / seconds, "games a CPU second", at_least=1000),
        Figure(f"Peak memory for {GAMES} games", long_peak, "kB"),
        Figure("Growth of the peak with ten times the games", long_peak - short_peak, "kB", at_most=100),
    ]

"""The games by key. A new game is registered here."""

from typing import Any

from scorekeeper.engines.casino.game import Casino
from scorekeeper.engines.game import Game
from scorekeeper.engines.page_one.game import Imohori, OnlyOne, PageOne
from scorekeeper.engines.seven_bridge.game import SevenBridge
from scorekeeper.engines.skat.game import Skat

_ALL: list[Game[Any]] = [
    Skat(),
    PageOne(),
    Imohori(),
    OnlyOne(),
    SevenBridge(),
    Casino(),
]

GAMES = {game.key: game for game in _ALL}
# What a form offers first, and what a call or command means that names no game.
DEFAULT_GAME = Skat.key

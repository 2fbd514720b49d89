"""Reading the records of the International Skat Server (ISS), one game a line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from scorekeeper.engines.cards import card_names
from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, quoted
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.skat.contracts import TRUMP_SUITS
from scorekeeper.engines.skat.game import Skat
from scorekeeper.engines.skat.outcomes import PLAIN_FORFEIT
from scorekeeper.engines.skat.pack import CARD_POINTS, SKAT_PACK, SKAT_SIZE
from scorekeeper.engines.skat.table import Cards, packets

MAX_RECORD_CHARACTERS = 10_000

_TAG = re.compile(r"\b([A-Z][A-Z0-9]?)\[([^\[\]]*)\]")
_WALKOUT = re.compile(r"\bw\s+(LE|TI)\.([012])\b")
_CONTRACT = re.compile(r"([GCSHDN])([HOSZ]{0,4})")
_SEATS = {"0": 1, "1": 2, "2": 3}
_WORDS = {"y": "hold", "p": "pass", "s": "take", "RE": "resign"}
_KINDS = {"G": "grand", "N": "null"} | {letter: kind for kind, letter in TRUMP_SUITS.items()}
# From the highest down, since each includes those after it.
_ANNOUNCEMENTS = {"O": "ouvert", "Z": "schwarz", "S": "schneider"}

_SKAT = Skat()
_RULES = _SKAT.read_rules(None)
_POSITION = Position(number=1, round=1, seats=3, present=(1, 2, 3), dealer=3, playing=(1, 2, 3))


@dataclass(frozen=True, slots=True)
class IssHeading:
    """`players` are forehand, middlehand and rearhand, who become seats 1 to 3."""

    id: str | None
    players: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class IssGame(IssHeading):
    """`record` is a table record with the game card by card; `deal` is its outcome alone."""

    record: dict[str, object]
    value: int
    deal: dict[str, object]
    explanation: Text


@dataclass(frozen=True, slots=True)
class IssSkipped(IssHeading):
    reason: Text


def read_heading(line: str) -> IssHeading:
    """As much as can be read of any line, for a message about it."""
    return _heading(dict(_TAG.findall(line[:MAX_RECORD_CHARACTERS])))


def _heading(tags: dict[str, str]) -> IssHeading:
    players = tuple(tags.get(f"P{index}", "").strip() or str(Seat(seat)) for index, seat in _SEATS.items())
    return IssHeading(tags.get("ID"), players)


def read_iss(line: str) -> IssGame | IssSkipped:
    """Play a line through the engine, or raise a RuleError. The line's own result is not read."""
    tags = _read_tags(line.strip())
    heading = _heading(tags)
    if walkout := _WALKOUT.search(tags["MV"]):
        return IssSkipped(heading.id, heading.players, _walkout_reason(walkout[1], _SEATS[walkout[2]]))
    words = tags["MV"].split()
    *hands, skat = packets(_read_deal(words))
    start = {"hands": [list(hand) for hand in hands], "skat": list(skat)}
    play = _SKAT.start_deal({"start": start, PLAIN_FORFEIT: True}, _POSITION, _RULES)
    notation = _Notation(skat)
    moves = []
    for number, (who, what) in enumerate(zip(words[2::2], words[3::2], strict=True), 2):
        try:
            for move in notation.moves(who, what):
                play = play.apply(move)
                moves.append(move)
        except RuleError as error:
            text = _(
                "Move %(number)s, %(move)s: %(reason)s",
                number=number,
                move=quoted(f"{who} {what}"),
                reason=error.text,
            )
            raise RuleError(error.code, text, f"MV.{number}") from None
    if play.turn is not None:
        raise RuleError(
            "unfinished", _("The moves end before the game does. %(prompt)s", prompt=play.prompt()), "MV"
        )
    deal = {name: value for name, value in play.outcome().items() if value is not None and value is not False}
    # On the server a declarer who resigns has lost, whatever the card points.
    reckoning = {PLAIN_FORFEIT: True} if deal.get("resigned") == "declarer" else {}
    deal |= reckoning
    scored = _SKAT.score_deal(Fields(deal, _SKAT.deal_fields), _POSITION, _RULES)
    record: dict[str, object] = {
        "game": _SKAT.key,
        "players": list(heading.players),
        "deals": [{"dealer": _POSITION.dealer, "start": start, "moves": moves, **reckoning}],
    }
    return IssGame(heading.id, heading.players, record, scored.value, deal, scored.explanation)


def _damaged(text: Text, tag: str | None = None) -> RuleError:
    return RuleError("damaged-record", text, tag)


def _read_tags(line: str) -> dict[str, str]:
    if len(line) > MAX_RECORD_CHARACTERS:
        text = _("A game can have %(limit)s characters at most.", limit=MAX_RECORD_CHARACTERS)
        raise RuleError("too-long", text)
    pairs = _TAG.findall(line)
    tags = dict(pairs)
    if not line.startswith("(;") or tags.get("GM") != "Skat":
        raise _damaged(_('This is not an ISS record, which begins with "(;GM[Skat]".'))
    if not line.endswith(")"):
        raise _damaged(_('This record is cut off: it must end with ";)" on the same line.'))
    if sum(name == "MV" for name, _value in pairs) != 1:
        raise _damaged(_("A line must hold one game, with its moves in MV[…]."), "MV")
    return tags


def _walkout_reason(kind: str, seat: int) -> Text:
    if kind == "LE":
        return _("%(player)s left the game.", player=Seat(seat))
    return _("%(player)s ran out of time.", player=Seat(seat))


def _read_deal(words: list[str]) -> Cards:
    if len(words) % 2:
        raise _damaged(_("The moves must be pairs of who and what, but one word is left over."), "MV")
    cards = tuple(words[1].split(".")) if words[:1] == ["w"] else ()
    if len(cards) != len(SKAT_PACK):
        raise _damaged(
            _("The moves must begin with the deal of 32 cards, not %(given)s.", given=len(cards)), "MV.1"
        )
    return cards


class _Notation:
    """Turns the server's moves into the engine's. The server names the game before the discards."""

    def __init__(self, skat: Cards) -> None:
        self._skat = skat
        self._skat_taken = False
        self._awaiting_discards: list[str] = []

    def moves(self, who: str, what: str) -> list[str]:
        if who == "w":
            self._check_skat(what)
            return []
        if who not in _SEATS:
            raise _damaged(_("The players are 0, 1 and 2, and the server is w."))
        seat = _SEATS[who]
        if what in CARD_POINTS or what.isdecimal():
            return [f"{seat} {what}"]
        if what in _WORDS:
            self._skat_taken |= what == "s"
            return [f"{seat} {_WORDS[what]}"]
        first, *cards = what.split(".")
        if first == "SC":
            return []
        if contract := _CONTRACT.fullmatch(first):
            declaration = [f"{seat} {word}" for word in self._declaration(_KINDS[contract[1]], contract[2])]
            if not self._skat_taken:
                return declaration
            self._awaiting_discards = declaration
            return self._discards(seat, cards) if cards else []
        if self._awaiting_discards:
            return self._discards(seat, [first, *cards])
        raise _damaged(_("This is not a bid, a game or a card."))

    def _check_skat(self, what: str) -> None:
        if not self._skat_taken:
            raise _damaged(_("After the deal the server only shows the skat, once it is taken."))
        if sorted(what.split(".")) != sorted(self._skat):
            raise _damaged(_("The skat that was dealt is %(cards)s.", cards=card_names(self._skat)))

    def _declaration(self, kind: str, letters: str) -> Iterator[str]:
        hand = "H" in letters or (kind != "null" and "O" in letters)
        announcement = next((word for letter, word in _ANNOUNCEMENTS.items() if letter in letters), "plain")
        if self._skat_taken and (hand or announcement in ("schneider", "schwarz")):
            raise RuleError(
                "needs-hand", _("The skat was taken, so this cannot be a hand game or announce anything.")
            )
        if hand:
            yield "hand"
        yield kind
        if hand or kind == "null":
            yield announcement

    def _discards(self, seat: int, cards: list[str]) -> list[str]:
        declaration, self._awaiting_discards = self._awaiting_discards, []
        # Only an ouvert lists more: its open cards.
        if len(cards) < SKAT_SIZE or (len(cards) > SKAT_SIZE and not declaration[-1].endswith("ouvert")):
            raise _damaged(_("Two cards are discarded, not %(given)s.", given=len(cards)))
        return [*(f"{seat} discard {card}" for card in cards[:SKAT_SIZE]), *declaration]

"""What a declarer can play, and what it is worth."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import compress

from scorekeeper.engines.cards import SuitName
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _

TRUMP_SUITS = {"diamonds": "D", "hearts": "H", "spades": "S", "clubs": "C"}
BASES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24}
CONTRACTS = (*BASES, "null")
# By (hand, ouvert).
NULL_VALUES = {(False, False): 23, (True, False): 35, (False, True): 46, (True, True): 59}

_STEPS = (_("game"), _("hand"), _("schneider"), _("announced"), _("schwarz"), _("announced"), _("ouvert"))


def most_matadors(contract: str) -> int:
    return 4 if contract == "grand" else 11


BIDS = tuple(
    sorted(
        {
            base * multiplier
            for contract, base in BASES.items()
            for multiplier in range(2, most_matadors(contract) + len(_STEPS) + 1)
        }
        | set(NULL_VALUES.values())
    )
)


class Level(IntEnum):
    SIMPLE = 0
    SCHNEIDER = 1
    SCHWARZ = 2


LEVELS = {"schneider": Level.SCHNEIDER, "schwarz": Level.SCHWARZ}


def contract_name(contract: str) -> Text:
    if contract in TRUMP_SUITS:
        return SuitName(TRUMP_SUITS[contract])
    return {"grand": _("Grand"), "null": _("Null"), "ramsch": _("Ramsch")}[contract]


@dataclass(frozen=True, slots=True)
class Contract:
    """`matadors` is positive for "with", negative for "without", and 0 in a null."""

    kind: str
    matadors: int = 0
    hand: bool = False
    announced: Level = Level.SIMPLE
    ouvert: bool = False
    bid: int | None = None

    @property
    def is_null(self) -> bool:
        return self.kind == "null"

    @property
    def base(self) -> int:
        return NULL_VALUES[self.hand, self.ouvert] if self.is_null else BASES[self.kind]

    def extras(self, level: Level) -> tuple[bool, ...]:
        """Which count, of hand, schneider, its announcement, schwarz, its announcement, and ouvert."""
        return (
            self.hand,
            level >= Level.SCHNEIDER,
            self.announced >= Level.SCHNEIDER,
            level >= Level.SCHWARZ,
            self.announced >= Level.SCHWARZ,
            self.ouvert,
        )

    def steps(self, level: Level) -> list[Text]:
        """What counts one each on top of the matadors, in the order that players say it."""
        return list(compress(_STEPS, (True, *self.extras(level))))

    def value(self, level: Level) -> int:
        """
        >>> Contract("grand", matadors=4, hand=True).value(Level.SCHNEIDER)
        168
        """
        return self.base if self.is_null else self.base * (abs(self.matadors) + len(self.steps(level)))

    def level_needed(self) -> Level | None:
        """The lowest that makes the announcement and covers the bid. None if even schwarz falls short."""
        enough = (
            level for level in Level if level >= self.announced and self.value(level) >= (self.bid or 0)
        )
        return next(enough, None)


def no_such_bid(bid: int) -> RuleError:
    """For a number between the lowest bid and the highest."""
    text = _(
        "%(bid)s is not a bid: %(below)s is followed by %(above)s.",
        bid=bid,
        below=max(each for each in BIDS if each < bid),
        above=min(each for each in BIDS if each > bid),
    )
    return RuleError("no-such-bid", text, "bid")


def null_overbid(null: Contract) -> RuleError | None:
    if not null.bid or null.bid <= null.base:
        return None
    text = _(
        "This null is worth %(value)s, below the bid of %(bid)s. "
        "Enter the suit or grand game that the declarer loses instead.",
        value=null.base,
        bid=null.bid,
    )
    return RuleError("null-overbid", text, "bid")


def read_contract(fields: Fields) -> Contract:
    kind = fields.choice("contract", CONTRACTS)
    bid = fields.optional_number("bid", BIDS[0], BIDS[-1])
    if bid is not None and bid not in BIDS:
        raise no_such_bid(bid)
    return _read_null(fields, bid) if kind == "null" else _read_trump_game(fields, kind, bid)


def _read_null(fields: Fields, bid: int | None) -> Contract:
    fields.refuse({"matadors"}, "null-matadors", _("A null has no matadors."))
    fields.refuse({"announced", "level"}, "null-level", _("A null has no schneider or schwarz."))
    contract = Contract("null", hand=fields.flag("hand"), ouvert=fields.flag("ouvert"), bid=bid)
    if refusal := null_overbid(contract):
        raise refusal
    return contract


def _read_trump_game(fields: Fields, kind: str, bid: int | None) -> Contract:
    if "matadors" not in fields:
        raise RuleError("missing", _("With or without how many? The matadors are needed."), "matadors")
    matadors = fields.number("matadors", -most_matadors("clubs"), most_matadors("clubs"))
    if not 1 <= abs(matadors) <= most_matadors(kind):
        text = _(
            "%(contract)s is played with or without 1 to %(most)s, not %(matadors)s.",
            contract=contract_name(kind),
            most=most_matadors(kind),
            matadors=abs(matadors),
        )
        raise RuleError("matadors", text, "matadors")
    ouvert = fields.flag("ouvert")
    announced = LEVELS.get(fields.optional_choice("announced", LEVELS) or "", Level.SIMPLE)
    hand = fields.flag("hand") if "hand" in fields else ouvert
    if ouvert and not hand:
        raise RuleError("needs-hand", _("A suit or grand ouvert is always a hand game."), "hand")
    if announced and not hand:
        raise RuleError("needs-hand", _("Only in a hand game can anything be announced."), "announced")
    return Contract(kind, matadors, hand, Level.SCHWARZ if ouvert else announced, ouvert, bid)

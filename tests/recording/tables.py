"""A table that records its deals, and short deals that were worked by hand."""

import re
from html import unescape

from scorekeeper.engines.cards import PACK
from tests.engines.skat.lists import moves

NAMES = ["Anna", "Ben", "Cleo"]
# Ben's null is lost in the first trick: −46, and −50 for the loss; 40 for each of the others.
NULL_LOST = moves("2 declare, 2 23, 2 take, 2 null, 2 plain, 2 S9, 3 S8, 1 S7")
NULL_LOST_POINTS = [40, -96, 40]
# Anna goes out, and Ben is left with two cards.
PAGE_ONE_HANDS = [["SA", "SK", "HA", "H2"], ["S4", "S9", "D9", "C3"]]
PAGE_ONE_TYPED = [f"{seat} gets {card}" for seat in (2, 1) for card in PAGE_ONE_HANDS[seat - 1]]
PAGE_ONE_MOVES = moves("1 leads, 1 SA, 2 S4, 1 SK, 2 S9, 1 HA page-one, 2 draw H6, 2 H6, 1 H2 stop")
# Ben begins, and holds a run. Cleo could use his ♥9 for a run, and Anna his ♦K for a set.
SEVEN_BRIDGE_HANDS = {
    "hands": [
        hand.split() for hand in ("C2 C4 C6 C8 CT CK SK", "S2 S3 S4 H9 DK C5 SQ", "HT HJ D2 D4 D6 S8 H3")
    ]
}
# The kings lie on the table to the end. Ben lays each card of a pair down, and Anna takes it with the other.
KINGS = ["CK", "SK", "HK", "DK"]
PAIRS = [(one + rank, other + rank) for rank in "A23456789TJQ" for one, other in ("CS", "HD")]
assert {*KINGS, *sum(PAIRS, ())} == set(PACK)
CASINO_MOVES = [f"1 turns {king}" for king in KINGS] + [
    move for laid, taking in PAIRS for move in (f"2 {laid} trails", f"1 {taking} takes {laid}")
]


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


class Table:
    def __init__(self, person, key):
        self.person = person
        self.key = key
        self.route = f"sheets/{key}/recording/"
        self.url = f"/sheets/{key}/record/"

    @classmethod
    def casual(cls, person, game="skat", players=3, **rules):
        body = {"game": game, "players": NAMES[:players], "rules": rules}
        return cls(person, person.api("POST", "sheets/", body)["sheet"])

    @property
    def state(self):
        return self.person.api("GET", self.route)

    @property
    def sheet(self):
        return self.person.api("GET", f"sheets/{self.key}/")

    def begin(self, way="as-they-fall", **body):
        self.person.api("POST", self.route, {"way": way, **body})
        return self

    def do(self, step, **body):
        return self.person.api("POST", f"{self.route}{step}/", {"version": self.state["version"]} | body)

    def refused(self, step, status=400, **body):
        body = {"version": self.state["version"]} | body
        return self.person.refusal("POST", f"{self.route}{step}/", body, status)

    def play(self, moves):
        version = self.state["version"]
        for move in moves:
            body = {"version": version, "move": move}
            version = self.person.api("POST", self.route + "moves/", body)["version"]
        return self

    def enter(self, deal):
        number = len(self.sheet["record"]["deals"]) + 1
        self.person.api("POST", f"sheets/{self.key}/deals/", {"number": number, "deal": deal})
        return self

    def tap(self, page="", **form):
        """The page that a button leads to."""
        form = {"version": self.state["version"]} | form
        return self.person.pages.post(self.url + page, form, follow=True).text

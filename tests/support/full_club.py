"""A club that has something to show on every page, made through the API."""

from random import Random

from scorekeeper.engines.games import GAMES
from scorekeeper.engines.records import score_record
from tests.leagues.league import Season
from tests.money.evenings import Evening, lines
from tests.recording.tables import NULL_LOST, Table
from tests.seasons.year import Year
from tests.support.days import CLUBS_LOST, GRAND_WON

NAMES = [
    "Maximiliane von Hohenlohe-Schillingsfürst",
    "Jürgen Müller",
    "佐々木 健太郎",
    "Hannelore Schwarzenberger",
    "Wolfgang Amend",
    "Uta Ott",
    "高橋 さくら",
    "Karl-Heinz Brandt",
    "Ingeborg Kowalczyk",
    "Ali Yılmaz",
    "Christa Lindner",
]
TABLES = [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11]]


def played_out(record):
    """The next deal of a record, by players who get rid of as many cards as they can."""
    result, random = score_record(record), Random(1)
    play = result.game.start_play({"seed": 1}, result.upcoming, result.rules)
    while play.turn is not None:
        play = play.apply(max(random.choices(play.legal_moves(), k=4), key=lambda move: move.count(" ")))
    return play.outcome()


class FullClub:
    def __init__(self, organiser):
        self.organiser = organiser
        self.year = Year(organiser)
        self.year.evening((812, 1204, -96, 640), (455, 980, 1010, 77), names=NAMES[:4], public=True)
        self.year.evening((1100, 150, 920), (400, 1003, 612), names=NAMES[:3], public=True)
        self.cup = self.tournament_under_way()
        self.year.do("add-evenings", tournaments=[self.cup.slug])
        self.league = Season(organiser, days=2, first_day="2026-01-10")
        self.league.match().play(3502, 4000, 3600, 3000)
        self.league.do("deduct", team="Team Ax", match_points=1, reason="The report came late")
        self.squad = self.league.squad("A")["id"]
        self.casual = {game: self.casual_table(game) for game in GAMES}
        organiser.api("POST", "club/save-house-rules/", {"name": "Friday nights", "game": "skat"})

    def tournament_under_way(self):
        """The first series is in, from paper; the second is being entered at its tables."""
        cup = Evening(self.organiser, NAMES, 3, name="Herbstpreisskat der Stadtmeisterschaft", public=True)
        cup.save_table("Usual", from4=["50", "30", "20"])
        cup.do("set-prizes", event_prizes="Usual")
        cup.do("add-team", kind="team", name="Die Eichel-Buben", players=[1, 5, 9, 10])
        cup.do("add-team", kind="pair", players=[2, 3])
        for key, table in zip(cup.seat(TABLES), TABLES, strict=True):
            cup.totals(key, *lines(*((1400 - 113 * number, number % 4) for number in table)))
        cup.do("adjust", player=4, series=1, points=-50, reason="Came late")
        self.sheets = cup.seat(TABLES)
        cup.do("start-clock")
        for declarer, deal in ((2, GRAND_WON), (3, CLUBS_LOST), (4, GRAND_WON), (1, GRAND_WON)):
            cup.deal(self.sheets[0], deal, declarer=declarer)
        cup.deal(self.sheets[2], {"moves": NULL_LOST})
        Table(self.organiser, self.sheets[2]).begin()
        cup.do("draw-seating", seating="lot")
        return cup

    def casual_table(self, game):
        sheet = self.organiser.api("POST", "sheets/", {"game": game, "players": NAMES[:4]})
        table = Table(self.organiser, sheet["sheet"])
        return table.enter(GRAND_WON | {"declarer": 2} if game == "skat" else played_out(sheet["record"]))

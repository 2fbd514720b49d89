"""A club of invented people that uses every feature, made through the API of a release."""

from tests.engines.skat.lists import TEN_TRICKS, moves
from tests.money.evenings import TABLES, Evening, lines
from tests.recording.tables import CASINO_MOVES, NULL_LOST, PAGE_ONE_MOVES, PAGE_ONE_TYPED, Table
from tests.seasons.year import Year
from tests.support.days import CLUBS_LOST, GRAND_WON, Day
from tests.support.full_club import NAMES, played_out
from tests.support.people import PASSWORD

EIGHT = NAMES[:8]
PASSED = {"passed": True}
GAMES = ["skat", "page-one", "imohori", "only-one", "seven-bridge", "casino"]
# Deals whose score a later release must keep, whatever it makes of such cards when they are played anew.
REVOKED = moves("2 declare, 2 44, 2 hand, 2 spades, 2 plain, 2 SA, 3 HA, 1 S7, 3 revoke, 3 revoke 1")
THROWN_IN = moves(
    "2 declare, 2 skip-bid, 2 take, 2 clubs, 2 SA, 3 ST, 1 SK, 2 HA, 3 HT, 1 HK, 2 DA, 3 DT, 1 DK, 2 resign"
)


def stock(server):
    """Gives the casual lists' keys, and the steps that can be undone, each with its tournament."""
    club(server)
    for game in GAMES:
        server.run("demo", "--game", game, "--players", 10, "--series", 2, "--slug", f"demo-{game}")
    season(server)
    finished_with_uneven_teams(server)
    finished_at_uneven_tables(server)
    recorded(server)
    under_way(server)
    imported(server)
    people(server)
    return casual_lists(server), [*day_steps(server), *whole_day(server), *club_steps(server)]


def do(server, route, **body):
    return server.api("POST", f"{route}/", body)


def player_id(server, name):
    return next(each["id"] for each in server.api("GET", "club/players/") if each["name"] == name)


def club(server):
    do(server, "club/settings", name="Herz Bube", categories=["Guests of honour"])
    do(server, "club/set-password", member="Olga", password=PASSWORD)
    do(server, "club/add-member", name="Dirk", password=PASSWORD, new_role="desk")
    do(server, "club/save-house-rules", name="Friday nights", game="skat", rules={"preset": "pub"})
    do(server, "club/save-prize-table", name="Usual", sizes=[{"players": 4, "prizes": ["50", "30", "20"]}])


def season(server):
    year = Year(server)
    for totals in ((812, 1204, -96, 640), (455, 980, 1010, 77)):
        evening = year.evening(totals, totals[::-1], names=NAMES[:4], public=True)
        evening.do("set-fees", entry_fee="2", stake="0.50")
        evening.do("pay", purpose="entry")
        evening.do("finish")
    year.do("guests", guests=[player_id(server, NAMES[3])])
    year.do("add-table", name="Places", method="place-points", place_points=[5, 3, 1], without_guests=True)
    year.do("add-table", name="Best three", method="average", keep="best", count=3)
    year.do("settings", public=True)
    year.do("make-report", format="csv")
    evening.do("next-evening", name="Evening 3", date="2026-01-17", guests=["Gerda Gast"], seating="lot")


def finished_with_uneven_teams(server):
    day = Evening(server, 12, 1, slug="teams", public=True)
    day.do("set-prizes", event_prizes="Usual")
    for name, members in (("Five", [1, 4, 7, 10, 12]), ("Four", [2, 3, 5, 11]), ("Three", [6, 8, 9])):
        day.do("add-team", kind="team", name=name, players=members)
    tables = [*TABLES, [9, 10, 11, 12]]
    for key, table in zip(day.seat(tables), tables, strict=True):
        day.totals(key, *lines(*((1400 - 50 * number, number % 4) for number in table)))
    day.do("finish")
    day.do("pay")


def finished_at_uneven_tables(server):
    day = Day(server, NAMES[:10], "mixed", series=2, public=True, rules={"rounds": 1})
    day.do("set-game", series=2, game="imohori", rules={"rounds": 1})
    tables = [[1, 2, 3, 4], [5, 6, 7], [8, 9, 10]]
    for key, table in zip(day.seat(tables), tables, strict=True):
        day.totals(key, *(40 * number for number in table))
    for key in day.seat(tables):
        while not (sheet := day.sheet(key))["result"]["finished"]:
            day.deal(key, played_out(sheet["record"]))
    day.do("finish")


def recorded(server):
    """One list for each deal, since these moves are those of a list's first deal."""
    day = Day(server, NAMES[:9], "recorded", series=1, public=True)
    clubs = moves("2 declare, 2 skip-bid, 2 take, 2 clubs") + TEN_TRICKS
    keys = day.seat([[1, 2, 3], [4, 5, 6], [7, 8, 9]])
    for key, played in zip(keys, (REVOKED, THROWN_IN, clubs), strict=True):
        table = Table(server, key).begin().play(played)
        while questions := table.state["legal_moves"]:
            table.play(questions[:1])
        table.do("save")
        day.deal(key, GRAND_WON, declarer=1)


def under_way(server):
    """Series 1 is in from paper, 2 is held back, 3 is being played, 4 has a preview, and 5 is dropped."""
    day = Evening(server, NAMES[:9], 5, slug="under-way", name="Herbstpreisskat", public=True)
    day.do("edit-player", player=1, born="1941-03-02", home_club="Kiel", categories=["Guests of honour"])
    day.do("edit-player", player=3, reading="ささき けんたろう", tied_table=1)
    day.do("enter-players", names=["Erna Erwartet; Lübeck"], expected=True)
    day.do("set-prizes", event_prizes="Usual", series_prizes="Usual", series_percent=20)
    day.do("set-concession", player=2, plays_free=True)
    day.do("set-phones", phone_entry=True, desk_accepts=True)
    day.do("add-team", kind="pair", players=[2, 3])
    day.do("add-team", kind="team", name="Die Eichel-Buben", players=[1, 5, 6, 7])
    day.do("pay", purpose="entry")
    tables = [[3, 1, 2], [4, 5, 6], [7, 8, 9]]
    for _series in range(2):
        for key, table in zip(day.seat(tables), tables, strict=True):
            day.totals(key, *lines(*((1400 - 113 * number, number % 4) for number in table)))
    day.do("pay", purpose="series", series=1)
    day.do("adjust", player=5, series=1, points=-50, reason="Came late")
    day.do("hold-back", held_back=[2])
    one, two, three = day.seat(tables)
    day.do("set-clock", minutes=90)
    for declarer, deal in ((2, GRAND_WON), (3, CLUBS_LOST), (1, GRAND_WON)):
        day.deal(one, deal, declarer=declarer)
    server.api("PUT", f"sheets/{one}/deals/2/", {"deal": GRAND_WON | {"declarer": 3}})
    server.api("DELETE", f"sheets/{one}/deals/3/")
    Table(server, two).begin().play(NULL_LOST[:-1])
    day.deal(three, PASSED)
    server.api("PUT", f"sheets/{three}/closed/")
    day.do("confirm-list", table=3)
    day.do("accept-list", table=3)
    day.do("revoke-link", table=2)
    day.do("drop-series", series=5)
    day.do("draw-seating", seating="standing", seed=1)
    server.report_file(day.do("reports", format="html"))
    field = Day(server, 9, "with-bye", series=1)
    field.seat(bye=True)


def imported(server):
    file = server.folder / "results.csv"
    file.write_text("Name;Series 1;Series 2\nIda Lenz;900;410\nOle Voss;350;1020\nUta Ott;-20;777\n")
    server.run("import-results", file, "--club", "--name", "Cup 2019", "--date", "2019-05-04")


def people(server):
    names = ["Dörte Weiß", "Bernd König", "Hans Meier", "Hans Meyer", "Paul Irrtum"]
    day = Day(server, names, "people", series=1, public=True)
    day.do("remove-player", player=5)
    day.do("remove-player", player=4)
    day.totals(*day.seat([[1, 2, 3]]), 300, 200, 100)
    day.do("finish")
    do(server, "club/edit-player", player=player_id(server, names[0]), hidden=True)
    do(server, "club/erase-player", player=player_id(server, names[1]), confirmed=True)


def casual_lists(server):
    keys = []
    for game in GAMES:
        sheet = server.api("POST", "sheets/", {"game": game, "players": NAMES[:4]})
        deal = GRAND_WON | {"declarer": 2} if game == "skat" else played_out(sheet["record"])
        keys.append(Table(server, sheet["sheet"]).enter(deal).key)
    pub = Table.casual(server, preset="pub", bock_after=["lost-kontra"])
    pub.enter(CLUBS_LOST | {"declarer": 2, "kontra": True}).enter(GRAND_WON | {"declarer": 1})
    page_one = Table.casual(server, "page-one", 2).begin("typed").play(PAGE_ONE_TYPED + PAGE_ONE_MOVES)
    casino = Table.casual(server, "casino", 2).begin().play(CASINO_MOVES)
    for table in (page_one, casino):
        table.do("save")
    return [*keys, pub.key, page_one.key, casino.key]


def _seated(day):
    day.sheets = day.seat(TABLES)


def _begun(day):
    _seated(day)
    for _deal in range(4):
        day.deal(day.sheets[0], PASSED)


def _with_a_latecomer(day):
    _seated(day)
    day.do("enter-players", names=NAMES[8:])


def _with_a_team(day):
    day.do("add-team", kind="team", name="Kreuz König", players=[1, 2, 3, 4])


def _step(action, **body):
    return lambda day: day.do(action, **body)


def _team_step(action, **body):
    return lambda day: day.do(action, team=day.standings()["teams"][0]["id"], **body)


def _last_step(change):
    """For the routes of a list, whose answers name no step."""

    def step(day):
        change(day)
        return day.organiser.api("GET", day.route + "log/")[0]

    return step


_LAST_STEPS = {
    "enter-players": (None, _step("enter-players", names=["Neu Ling"])),
    "check-in": (_step("enter-players", names=NAMES[8:9], expected=True), _step("check-in", players=[9])),
    "edit-player": (None, _step("edit-player", player=1, tied_table=2)),
    "remove-player": (None, _step("remove-player", player=8)),
    "merge": (_step("enter-players", names=["Utta Ot"]), _step("merge", keep=6, double=9)),
    "add-team": (None, _step("add-team", kind="pair", players=[1, 2])),
    "remove-team": (_with_a_team, _team_step("remove-team")),
    "substitute": (_with_a_team, _team_step("substitute", player=4, substitute=5)),
    "adjust": (Evening.play, _step("adjust", player=1, series=1, points=-100, reason="Quarrel")),
    "post-seating": (_step("draw-seating", seating="lot", seed=1), _step("post-seating")),
    "take-back-seating": (_seated, _step("take-back-seating")),
    "swap-players": (_seated, _step("swap-players", one=1, other=5)),
    "reorder-table": (_seated, _step("reorder-table", players=[4, 3, 2, 1])),
    "swap-lists": (Evening.play, _step("swap-lists", one=1, other=2)),
    "join-table": (_with_a_latecomer, _step("join-table", player=9, table=1)),
    "add-table": (_with_a_latecomer, _step("add-table", players=[9, 10, 11])),
    "dissolve-table": (_seated, _step("dissolve-table", table=2)),
    "leave": (_begun, _step("leave", player=4, their_table="goes-on")),
    "time-is-up": (_begun, _step("time-is-up")),
    "totals": (_seated, _last_step(lambda day: day.totals(day.sheets[0], 400, 300, 200, 100))),
    "set-game": (None, _step("set-game", series=2, game="casino")),
    "add-series": (None, _step("add-series")),
    "drop-series": (None, _step("drop-series", series=2)),
    "hold-back": (Evening.play, _step("hold-back", held_back=[1])),
    "settings": (None, _step("settings", name="Another name", public=False)),
    "finish": (Evening.play, _step("finish")),
    "reopen": (lambda day: (day.play(), day.do("finish")), _step("reopen")),
    "set-fees": (Evening.play, _step("set-fees", entry_fee="7")),
    "set-prizes": (Evening.play, _step("set-prizes", event_prizes="Usual")),
    "set-concession": (None, _step("set-concession", player=1, plays_free=True)),
    "pay": (Evening.play, _step("pay")),
    "take-back-payments": (_step("pay"), _step("take-back-payments", player=1)),
    "clear-money": (None, _step("clear-money")),
    "set-phones": (None, _step("set-phones", phone_entry=False)),
}


def day_steps(server):
    """Each is the last in a tournament of its own, so nothing builds on it."""
    for slug, (before, step) in _LAST_STEPS.items():
        day = Evening(server, EIGHT, slug=f"last-{slug}", public=True)
        if before:
            before(day)
        yield step(day)["step"], day.slug


def whole_day(server):
    """Undone from its last step back to the entry of its players."""
    day = Evening(server, EIGHT, slug="whole-day", public=True)
    day.do("pay", purpose="entry")
    _with_a_team(day)
    day.play()
    day.do("adjust", player=1, series=1, points=-100, reason="Quarrel")
    day.do("draw-seating", seating="standing", seed=1)
    day.do("post-seating")
    day.do("swap-players", one=1, other=5)
    day.do("time-is-up")
    day.do("finish", despite_open_tables=True)
    log = server.api("GET", day.route + "log/")
    return [(step["step"], day.slug) for step in log if step["can_undo"]]


def club_steps(server):
    steps = [
        do(server, "club/save-house-rules", name="Short", game="page-one", rules={"rounds": 1}),
        do(server, "club/edit-player", player=player_id(server, "Ida Lenz"), name="Ida Lenz-Voss"),
        do(server, "seasons/2026/add-table", name="Evenings", unit="evenings"),
        do(server, "seasons/2026/take-out-evening", tournament="evening-1"),
        do(server, "seasons/2026/guests", guests=[player_id(server, name) for name in NAMES[2:4]]),
    ]
    return [(step["step"], None) for step in reversed(steps)]

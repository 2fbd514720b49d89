"""A club in the middle of an evening, with one of everything, and those who may come by."""

from contextlib import contextmanager
from http.cookies import SimpleCookie
from types import SimpleNamespace
from urllib.parse import urlencode

from django.core.cache import caches
from django.db import connection, transaction
from django.test import Client, TestCase

from scorekeeper.clubs.models import Club, HouseRules, Kind, Member, Player, Role
from scorekeeper.sheets.models import Sheet
from tests.access import features
from tests.engines.skat.lists import iss
from tests.hall.tables import link_of
from tests.recording.tables import NULL_LOST, Table
from tests.support.days import GRAND_WON, Day
from tests.support.people import PASSWORD, Person
from tournaments.transfer.models import Upload

AWKWARD = "=1+1 <script>x</script> #panic() %(x)s %s {x} \"q\" 'a' $\\"
PLAYERS = ["Adelheid", "Balduin", "Cosima", "Dietmar", "Edelgard", "Fridolin"]
HIDDEN, BORN = "Hiltrud Verborgen", "1931-07-23"
# Below zero, so that no id, time or key in an answer can look like it.
HELD_BACK, HELD_BACK_ON_A_PAGE = -739, "−739"
KEPT_BACKUP = "20260110-200000-000000-series.sqlite3"
_TABLES = [[1, 2, 3], [4, 5, 6, 7]]


def typed(label):
    """What somebody types as a name. The label tells the names apart."""
    return f"{AWKWARD}\n{label}"


def shown(label):
    return f"{AWKWARD} {label}"


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class World:
    """Series 1 is in, series 2 is held back, series 3 is being played, and series 4 has a preview."""

    def __init__(self):
        self.client = Client(raise_request_exception=False)
        self.organiser = Person.of(Club.objects.create(name="Herz Bube", slug="cup"), "Olga", Role.ORGANISER)
        self.outsider = Person.of(Club.objects.create(name="Pik Sieben"), "Otto", Role.ORGANISER)
        self.other_helper = Person.of(self.outsider.member.club, "Dora", Role.DESK)
        association = Club.objects.create(name="Verband Nord", slug="north", kind=Kind.ASSOCIATION)
        self.association = Person.of(association, "Vera", Role.ORGANISER)
        self.stranger, self.link = Person(), Person()
        self._club()
        self._evening()
        self._season()
        self._files()
        self.link.pages.get(link_of(self.sheet))
        self.link_key = Sheet.objects.get(key=self.sheet).link_key
        casual = {"players": [typed(label) for label in ("Kunigunde", "Leopold", "Mechthild")]}
        self.casual = self.stranger.api("POST", "sheets/", casual)["sheet"]
        self.day.deal(self.casual, GRAND_WON, declarer=2)
        for furnish in features.defined("furnish"):
            furnish(self)

    def _club(self):
        self.do("club/settings", name=typed("Clubname"), categories=[typed("Categoryname")])
        self.do("club/add-member", name=typed("Helpername"), password=PASSWORD)
        self.helper = Person(Member.objects.get(club=self.organiser.member.club, role=Role.DESK))
        self.do("club/set-association", association="north")
        self.do("club/save-house-rules", name=typed("Rulesname"), game="skat")
        self.do("club/save-prize-table", name=typed("Prizesname"), sizes=[{"players": 1, "prizes": [60, 40]}])

    def _evening(self):
        day = self.day = Day(self.organiser, [*map(typed, PLAYERS), HIDDEN], name=typed("Cupname"), series=4)
        details = {"home_club": typed("Homename"), "reading": typed("Readingname")}
        day.do("edit-player", player=1, born=BORN, categories=[shown("Categoryname")], **details)
        self.player = Player.objects.get(name=shown(PLAYERS[0])).pk
        self.hidden = Player.objects.get(name=HIDDEN).pk
        self.do("club/edit-player", player=self.hidden, hidden=True)
        day.do("add-team", kind="pair", name=typed("Teamname"), players=[1, 7])
        day.do("set-fees", entry_fee="5", stake="1", lost_games=["0.50"])
        day.do("set-prizes", event_prizes=shown("Prizesname"))
        for first, rest in ((300, 0), (HELD_BACK, -1000)):
            self.held_back, other = day.seat(_TABLES)
            day.totals(self.held_back, first, rest + 200, rest + 100)
            day.totals(other, *(rest + each for each in (40, 30, 20, 10)))
        day.do("hold-back", held_back=[2])
        self.sheet, self.other_sheet = day.seat(_TABLES)
        Table(self.helper, self.sheet).begin().play(NULL_LOST).do("save")
        Table(self.helper, self.sheet).begin()
        self.step = day.do("adjust", player=1, points=-10, series=1, reason=typed("Reasonname"))["step"]
        day.do("draw-seating", seating="lot", seed=1)

    def _season(self):
        self.do("club/new-season", name=typed("Seasonname"), slug="year")
        self.do("seasons/year/add-evenings", tournaments=["cup"])
        self.do("seasons/year/add-table", name=typed("Rankingname"))
        self.table = self.organiser.api("GET", "seasons/year/")["tables"][-1]["id"]

    def _files(self):
        with TestCase.captureOnCommitCallbacks(execute=True):
            self.report = self.do("tournaments/cup/reports", format="html", internal=True)["id"]
        pasted = f"Name\tTotal\n{shown('Importname')}\t5\nBert\t4\nCleo\t3"
        self.organiser.pages.post("/files/results/", {"pasted": pasted})
        self.upload = Upload.objects.get().pk
        self.house_rules = HouseRules.objects.get().pk

    def do(self, route, **body):
        return self.organiser.api("POST", f"{route}/", body)

    def go_private(self):
        self.day.do("settings", public=False)
        self.do("seasons/year/settings", public=False)
        for go_private in features.defined("go_private"):
            go_private(self)

    def values_for(self, route):
        """Parameters that name something real."""
        is_casual = "casual" in route.pattern or "settle" in route.pattern
        return (
            {
                "slug": "year" if "season" in route.name else "cup",
                "key": self.casual if is_casual else self.sheet,
                "number": self.house_rules if route.name == "house-rules" else 1,
                "series": 3,
                "start_number": 1,
                "game": "skat",
                "faces": "german",
                "topic": "ranking.md",
                "uidb64": "MQ",
                "token": "used-up",
                "name": KEPT_BACKUP,
            }
            | {
                name: getattr(self, name)
                for name in ("sheet", "link_key", "report", "step", "table", "player", "upload")
            }
            | features.merged("values_for", self, route)
        )

    def url(self, route, **values):
        return route.url(self.values_for(route) | values)

    def visit(self, person, method, route, **headers):
        """With the least that gets a route past its 404."""
        query = f"?{urlencode({'record': iss()})}" if route.name == "iss-replay" else ""
        body = "kind=standings&format=json" if route.name == "report-make" else ""
        headers |= {"X-Live": "1"} if route.name == "whereabouts" else {}
        return self.ask(person, method, self.url(route) + query, body, **headers)

    def ask(self, person, method, url, body="", content_type=None, inspect=None, **headers):
        """The answer, with its `content` read and the `writes` that it took. Nothing of it lasts.

        `inspect` is given those writes while they still stand, and what it returns is `found`.
        """
        writes = []

        def watch(execute, sql, *more):
            if sql.startswith(("INSERT", "UPDATE", "DELETE")):
                writes.append(sql)
            return execute(sql, *more)

        is_api = url.startswith("/api/")
        content_type = content_type or ("application/json" if is_api else "application/x-www-form-urlencoded")
        self.client.cookies = SimpleCookie(person.pages.cookies)
        caches["rates"].clear()
        with undone(), connection.execute_wrapper(watch):
            response = self.client.generic(method, url, body, content_type, headers=person.headers | headers)
            content = response.getvalue()
            found = inspect and inspect(writes)
        return SimpleNamespace(
            status=response.status_code,
            headers=response.headers,
            content=content,
            text=content.decode(errors="replace"),
            writes=writes,
            found=found,
            error=response.exc_info and repr(response.exc_info[1])[:200],
        )

"""Every route with each of a match's links: at that match, elsewhere, and after its confirmation."""

import pytest

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Player
from scorekeeper.sheets.models import Sheet
from tests.access.rights import who_may
from tests.access.routes import ROUTES
from tests.access.test_walk import OF_THE_CLUB, PLAYERS, is_refusal
from tests.captains.matches import Match
from tests.recording.tables import NULL_LOST, Table
from tests.support.people import Person

# What the host's link opens, of its own match.
HOSTS = frozenset(
    """desk paper desk-standings monitor hall-code table-code undo
    standings series series-rules entrant projector names whereabouts
    do-swap-lists do-swap-players do-reorder-table do-time-is-up do-take-back-seating
    do-take-late-deals do-refuse-late-deals do-line-up do-send-on do-seat-match
    match-line-ups match-print match-printed match-photos match-photo match-photo-remove match-laptop
    match-file match-log
    sheet sheet-state sheet-rules sheet-chart sheet-history sheet-coming-deals sheet-confirm sheet-accept
    sheet-close sheet-reopen totals-take-back deal deal-enter deal-send deal-preview deal-take-back
    deal-put-back sheet-record recording-save recording-discard deal-replay""".split()
)
BY_ITS_KEY = {"match-link", "linked-photo"}
# A list names who has entered its deals, as it does to the table's phones.
SECRETS = [*OF_THE_CLUB, *PLAYERS, "Cupname", "Seasonname", "1944-05-06", "Matchpass", "13.57"]


class AtTheMatch:
    """The walk's private match, seated by its host, with a recorded deal and one under way."""

    def __init__(self, world, team):
        self.world = world
        self.match = match = Match(world.organiser, {"tournament": "cup-1-1", "teams": [], "host": None})
        match.do("line-up", team="Squadname Dx", absent=True)
        for letter in "ABC":
            guests = [{"name": f"Guest {letter}{number}"} for number in range(3)]
            match.do("line-up", team=f"Squadname {letter}x", players=[], others=guests)
        Player.objects.filter(name="Guest A0").update(born="1944-05-06", pass_number="Matchpass")
        match.do("set-fees", entry_fee="13.57")
        links = match.captains()
        link = (links["captains"][0] if team else links)["link"]
        host = match.captain()
        host.pages.post(match.desk + "match/seat-match/")
        sheet = match.tables()[0]["sheet"]
        step = Step.objects.latest("pk").pk
        Table(world.helper, sheet).begin().play(NULL_LOST).do("save")
        Table(world.helper, sheet).begin()
        self.key = link.split("/")[-2]
        self.own = {"slug": "cup-1-1", "key": sheet, "sheet": sheet, "series": 1, "step": step}
        self.holder = Person()
        self.holder.pages.cookies = host.pages.cookies
        for name in [name for name in host.pages.cookies if name.startswith("match-")]:
            # Also where it does not belong.
            for cookie in (name, f"match-{Sheet.objects.get(key=world.sheet).event_id}"):
                self.holder.pages.cookies[cookie] = self.key
        self.holder.pages.cookies.pop("messages", None)
        self.holder.headers = {"Authorization": f"Token {self.key}"}
        world.go_private()

    def faults(self, opened, *, at_the_match):
        for route in ROUTES:
            values = dict(self.own) if at_the_match else {}
            if route.name in BY_ITS_KEY:
                values["key"] = self.key
            if at_the_match and not (values.keys() & route.parameters.keys() or route.name in opened):
                continue
            for method in route.methods:
                if route.name in opened or "stranger" not in who_may(route, method, private=True):
                    url = self.world.url(route, **values)
                    polls = {"X-Live": "1"} if route.name == "whereabouts" else {}
                    answer = self.world.ask(self.holder, method, url, **polls)
                    found = _faults_in(answer, may=route.name in opened)
                    yield from (f"{method} {url} {fault}" for fault in found)


def _faults_in(answer, *, may):
    if answer.status >= 500:
        yield answer.error
    if secrets := [each for each in SECRETS if each in answer.text]:
        yield f"shows {secrets}"
    if may and is_refusal(answer):
        yield f"is refused with {answer.status}"
    if not may and (answer.writes or not (is_refusal(answer) or answer.status == 405)):
        yield f"is let in with {answer.status}"


@pytest.mark.parametrize("team", [False, True], ids=["the host's", "a team's"])
def test_a_link_opens_what_the_manual_says_of_its_match_and_nothing_else(world, team):
    walk = AtTheMatch(world, team)
    opened = BY_ITS_KEY if team else BY_ITS_KEY | HOSTS | {"api:linked-match"}
    assert list(walk.faults(opened, at_the_match=True)) == []


def test_the_hosts_link_opens_nothing_else_of_the_organisation(world):
    walk = AtTheMatch(world, team=False)
    of_the_match = {route.name for route in ROUTES if "/desk/match/" in route.pattern} & HOSTS
    assert list(walk.faults(BY_ITS_KEY | of_the_match | {"api:linked-match"}, at_the_match=False)) == []


def test_the_hosts_link_opens_nothing_once_the_match_is_confirmed(world):
    walk = AtTheMatch(world, team=False)
    walk.match.play_out(G=1)
    walk.match.play_all(G=1)
    world.do("leagues/cup/matches/1/1/confirm-match")
    assert list(walk.faults((), at_the_match=True)) == []

"""What was public a moment ago is gone, and another club's rows are out of reach."""

import json
from unittest.mock import patch

import pytest

from scorekeeper.clubs.models import Player
from tests.access.routes import ROUTES
from tests.access.world import HELD_BACK, HELD_BACK_ON_A_PAGE, HIDDEN, PLAYERS, shown
from tests.support.days import GRAND_WON, Day
from tournaments.events.queries import snapshots

LIVE = {"X-Live": "1"}
POLLED = ["/t/cup/", "/t/cup/series/2/", "/t/cup/players/1/", "/t/cup/projector/", "/t/cup/embed/"]
POLLED += ["/t/cup/names/1/", "/api/v1/tournaments/cup/standings/", "/s/year/", "/api/v1/seasons/year/"]
# The first player's points in series 2, and their total with it: 300 − 739 − 10, and 40 in series 3.
FIGURES = [HELD_BACK_ON_A_PAGE, f"{HELD_BACK},", "−409", "-409,"]


def poll(world, url, etag=""):
    return world.ask(world.stranger, "GET", url, **LIVE, **{"If-None-Match": etag})


def etags(world):
    answers = {url: poll(world, url) for url in POLLED}
    assert {answer.status for answer in answers.values()} == {200}
    return {url: answer.headers.get("ETag", "") for url, answer in answers.items()}


@pytest.mark.parametrize("crowd", [0, snapshots.CROWD])
def test_an_old_etag_does_not_open_what_has_been_made_private(world, crowd):
    with (
        patch.multiple(snapshots, CROWD=crowd, CROWD_SECONDS=3600),
        patch.dict(snapshots._snapshots, clear=True),
    ):
        known = etags(world)
        world.go_private()
        assert {poll(world, url, etag).status for url, etag in known.items()} == {404}


def test_a_series_is_gone_as_soon_as_it_is_held_back(world):
    world.day.do("hold-back", held_back=[])
    shown = "".join(poll(world, url).text for url in POLLED)
    assert [figure for figure in FIGURES if figure not in shown] == []
    known = etags(world)
    world.day.do("hold-back", held_back=[2])
    for url, etag in known.items():
        answer = poll(world, url, etag)
        assert answer.status == 200, url
        assert not [figure for figure in FIGURES if figure in answer.text], url


def test_a_name_is_gone_as_soon_as_it_is_hidden(world):
    known = etags(world)
    world.do("club/edit-player", player=world.player, hidden=True)
    for url, etag in known.items():
        answer = poll(world, url, etag)
        assert (answer.status, PLAYERS[0] in answer.text) == (200, False), url


def test_the_clubs_own_view_is_not_kept_for_others(world):
    for url in ("/api/v1/tournaments/cup/standings/", "/api/v1/seasons/year/"):
        internal = world.ask(world.organiser, "GET", f"{url}?internal=true")
        assert HIDDEN in internal.text
        assert HIDDEN not in poll(world, url).text
        etag = {"If-None-Match": internal.headers.get("ETag", "")}
        assert world.ask(world.stranger, "GET", f"{url}?internal=true", **etag).status == 401
        assert world.ask(world.outsider, "GET", f"{url}?internal=true", **etag).status == 404


@pytest.mark.parametrize("who", ["stranger", "link", "outsider"])
def test_a_held_back_list_does_not_exist_for_others(world, who):
    """The link is that of another list."""
    for route in ROUTES:
        if "sheets/<" in route.pattern or "casual/<" in route.pattern:
            url = world.url(route, key=world.held_back, sheet=world.held_back)
            answers = [world.ask(getattr(world, who), method, url) for method in route.methods]
            # A page for members sends strangers to sign in, whatever its address names.
            statuses = {
                each.status for each in answers if "/sign-in/" not in each.headers.get("Location", "")
            }
            assert statuses <= {401, 404, 405}, route.name


def test_a_hidden_name_is_not_on_their_own_list_or_day(world):
    world.day.deal(world.other_sheet, GRAND_WON, declarer=4)
    read = ""
    for route in ROUTES:
        if route.parameters.keys() & {"key", "sheet", "start_number"}:
            url = world.url(route, key=world.other_sheet, sheet=world.other_sheet, start_number=7)
            read += world.ask(world.link, "GET", url).text + world.ask(world.link, "GET", url, **LIVE).text
    assert "Anonymous" in read
    assert not [word for word in HIDDEN.split() if word in read]


def test_a_crowds_snapshot_outlasts_holding_back_only_by_its_moment(world):
    world.day.do("hold-back", held_back=[])
    with patch.object(snapshots, "CROWD", 0), patch.dict(snapshots._snapshots, clear=True):
        assert HELD_BACK_ON_A_PAGE in poll(world, "/t/cup/").text
        world.day.do("hold-back", held_back=[2])
        for kept in snapshots._snapshots.values():
            kept.taken -= snapshots.CROWD_SECONDS
        assert HELD_BACK_ON_A_PAGE not in poll(world, "/t/cup/").text


def test_a_hidden_player_has_no_page(world):
    for url in (f"/players/{world.hidden}/", f"/api/v1/players/{world.hidden}/"):
        assert world.ask(world.stranger, "GET", url).status == 404


def test_another_clubs_rows_cannot_be_named_in_ones_own_request(world):
    other = world.outsider
    Day(other, slug="own").seat()
    other.api("POST", "club/new-season/", {"name": "Own", "slug": "own"})
    other.api("POST", "seasons/own/add-evenings/", {"tournaments": ["own"]})
    own = Player.objects.filter(club=other.member.club).first().pk
    adjustment = (
        world.organiser.member.club.events.get(tournament__slug="cup").tournament.adjustments.get().pk
    )
    team = world.organiser.member.club.events.get(tournament__slug="cup").tournament.teams.get().pk
    rules, prizes = shown("Rulesname"), shown("Prizesname")
    attempts = [
        ("club/edit-player", "player", {"player": world.player, "name": "Nina"}),
        ("club/erase-player", "player", {"player": world.player, "confirmed": True}),
        ("club/merge-players", "double", {"keep": own, "double": world.player}),
        ("club/merge-players", "keep", {"keep": world.player, "double": own}),
        ("club/remove-member", "member", {"member": "Olga"}),
        ("club/revoke-tokens", "member", {"member": "Olga"}),
        ("club/set-password", "member", {"member": "Olga", "password": "gras-ober-1234"}),
        ("club/remove-house-rules", "house_rules", {"house_rules": rules}),
        ("club/delete-prize-table", "name", {"name": prizes}),
        ("club/new-season", "like", {"name": "Next", "like": "year"}),
        ("tournaments", "house_rules", {"name": "Next", "house_rules": rules}),
        ("sheets", "house_rules", {"players": ["A", "B", "C"], "house_rules": rules}),
        ("tournaments/own/set-prizes", "event_prizes", {"event_prizes": prizes}),
        ("tournaments/own/lift-adjustment", "adjustment", {"adjustment": adjustment}),
        ("tournaments/own/remove-team", "team", {"team": team}),
        ("tournaments/own/next-evening", "season", {"season": "year"}),
        ("tournaments/own/next-evening", "table", {"table": world.table}),
        ("tournaments/own/next-evening", "members", {"members": [world.player]}),
        ("tournaments/own/seat-evening", "table", {"table": world.table}),
        ("seasons/own/add-evenings", "tournaments", {"tournaments": ["cup"]}),
        ("seasons/own/take-out-evening", "tournament", {"tournament": "cup"}),
        ("seasons/own/guests", "guests", {"guests": [world.player]}),
        ("seasons/own/make-report", "table", {"table": world.table}),
    ]
    for route, field, body in attempts:
        answer = world.ask(other, "POST", f"/api/v1/{route}/", json.dumps(body))
        assert (answer.status, answer.writes) == (400, []), route
        assert json.loads(answer.text)["error"]["field"] == field, route

    own_table = other.api("GET", "seasons/own/")["tables"][0]["id"]
    for route in ROUTES:
        for table in (world.table, own_table) if "player" in route.parameters else (world.table,):
            if "table" in route.parameters:
                url = world.url(route, slug="own", table=table)
                assert {world.ask(other, method, url).status for method in route.methods} <= {404, 405}, url


@pytest.mark.parametrize("route", ["import-players", "import-results"])
def test_a_list_cannot_be_imported_into_another_clubs_tournament(world, route, tmp_path):
    (tmp_path / "list.csv").write_text("Name,Total\nAnna,5\nBert,4\nCleo,3")
    with (tmp_path / "list.csv").open("rb") as file:
        sent = {"file": file, "tournament": "cup"}
        answer = world.client.post(f"/api/v1/files/{route}/", sent, headers=world.outsider.headers)
    assert answer.status_code in (400, 404, 409)
    assert len(world.organiser.api("GET", "tournaments/cup/entrants/")) == len(PLAYERS) + 1

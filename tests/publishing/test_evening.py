"""A real server publishes an evening to real web space, while one thing after another goes wrong."""

import json
import re
import sqlite3
from contextlib import closing, suppress
from urllib.request import urlopen

import pytest

from tests.publishing.far_side import Visitor, dead_links, files_in, pages_in
from tests.support.days import GRAND_WON, Day
from tests.support.processes import wait_until
from tests.support.server import Server
from tests.support.web_space import PASSWORD, OpenSsh, Vsftpd

pytestmark = pytest.mark.system

NAMES = ["Anna Alt", "Bernd Bauer", "Carla Christ", "Dora Dorn"]
NEW_PASSWORD = "Eichel-Ober 7"


class Evening:
    def __init__(self, laptop, space):
        self.laptop, self.space = laptop, space
        self.day = day = Day(laptop, NAMES)
        day.do("edit-player", player=1, born="1941-03-02")
        anna = laptop.api("GET", "club/players/")[0]["id"]
        laptop.api("POST", "club/edit-player/", {"player": anna, "pass_number": "SK-4711"})
        day.do("set-fees", stake="73.21")
        (first,) = day.seat()
        day.do("hold-back", held_back=[1])
        day.totals(first, 1873, 1649, 1437, 1291)
        day.do("pay")
        (self.table,) = day.seat([[1, 2, 3, 4]])
        day.do("draw-seating", seating="lot", seed=864213)
        self.players = {each["name"]: each["id"] for each in laptop.api("GET", "club/players/")}

    def deal(self):
        number = len(self.day.sheet(self.table)["record"]["deals"]) + 1
        self.day.deal(self.table, GRAND_WON, declarer=number % 4 + 1)

    def states(self):
        return self.laptop.api("GET", "club/destinations/")

    def desk_says(self, words):
        state = wait_until(lambda: next((each for each in self.states() if words in each["why"]), None), 0.2)
        assert (state["state"], bool(state["waiting_since"])) == ("waiting", True)

    def catches_up(self):
        wait_until(lambda: all(each["state"] == "online" for each in self.states()), 0.2)
        assert dead_links(self.space.folder) == []

    def public_standings(self):
        with urlopen(f"{self.laptop.url}/api/v1/tournaments/cup/standings/") as answer:
            return json.load(answer)

    def standings_arrive(self):
        def have_arrived():
            with suppress(FileNotFoundError):
                return json.loads((self.space.folder / "t/cup/standings.json").read_bytes()) == wanted

        wanted = self.public_standings()
        wait_until(have_arrived)

    def table_links(self):
        with closing(sqlite3.connect(self.laptop.folder / "data/scorekeeper.sqlite3")) as database:
            return [key for (key,) in database.execute("SELECT link_key FROM sheets_sheet")]


@pytest.mark.parametrize("kind", [OpenSsh, Vsftpd])
def test_an_evening_gets_online_whatever_happens(kind, tmp_path):
    with kind() as space, Server(tmp_path, **space.environment) as laptop, Visitor(space.folder) as visitor:
        space.folder.mkdir()
        (space.folder / "impressum.txt").write_text("Ours")
        space.own(space.folder)
        evening = Evening(laptop.start(), space)

        # The line is cut in mid-file.
        space.line.cut_after(35_000)
        laptop.api("POST", "club/save-destination/", space.form)
        evening.desk_says("127.0.0.1")
        evening.deal()

        # The laptop is killed while it sends.
        sent = len(files_in(space.folder))
        space.line.mend()
        wait_until(
            lambda: len(visitor.seen) > sent + 5 and (space.folder / "t/cup/index.html").exists(), 0.01
        )
        space.line.hang()
        evening.deal()
        laptop.kill()
        space.line.cut()
        laptop.start()
        evening.desk_says("127.0.0.1")
        space.line.mend()

        # The password changes.
        space.change_password(NEW_PASSWORD)
        laptop.api("POST", "club/test-destination/", {})
        evening.desk_says("does not accept the user name or the password")
        laptop.api("POST", "club/set-destination-secret/", {"secret": NEW_PASSWORD})
        evening.catches_up()
        evening.standings_arrive()

        # The far disk fills, and meanwhile one player is hidden and one erased.
        space.fill_disk()
        evening.deal()
        laptop.api("POST", "club/edit-player/", {"player": evening.players["Carla Christ"], "hidden": True})
        laptop.api("POST", "club/erase-player/", {"player": evening.players["Dora Dorn"], "confirmed": True})
        evening.desk_says("The disk is probably full.")
        space.fill_disk(None)
        evening.catches_up()
        evening.standings_arrive()

        # The far side equals what a folder gets that has met no trouble.
        connections = space.line.connections
        laptop.api("POST", "club/save-destination/", {"kind": "file", "folder": str(tmp_path / "fresh")})
        evening.catches_up()
        assert pages_in(space.folder) == pages_in(tmp_path / "fresh") | {"impressum.txt": b"Ours"}
        assert space.line.connections == connections
        far_text = b"".join(files_in(space.folder).values())
        assert [name for name in NAMES if name.encode() in far_text] == ["Anna Alt", "Bernd Bauer"]

        assert visitor.half_written() == []
        assert "not seated yet" in (space.folder / "t/cup/series/3.html").read_text()
        private = ["1941", "SK-4711", "73.21", "73,21", "1873", "1,873", "864213", "Olga", PASSWORD]
        private += evening.table_links()
        all_text = visitor.all_text()
        assert "Dora Dorn" in all_text
        assert [each for each in private if re.search(rf"\b{re.escape(each)}(?!\w)", all_text)] == []
        backup = laptop.fetch("GET", "files/backup/")[1]
        assert b"sftp://" in backup or b"ftps://" in backup
        for kept in (backup, laptop.fetch("GET", "tournaments/cup/export/")[1], laptop.log.read_bytes()):
            assert [each for each in (PASSWORD, NEW_PASSWORD) if each.encode() in kept] == []
        assert "Traceback" not in laptop.log.read_text()

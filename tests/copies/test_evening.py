"""A real laptop sends an evening to a second real Scorekeeper, while one thing after another goes wrong."""

import json
import re
import sqlite3
import zlib
from contextlib import closing
from urllib.request import urlopen

import psutil
import pytest

from tests.copies.link import public_view
from tests.support.days import GRAND_WON, Day
from tests.support.line import Line
from tests.support.processes import wait_until
from tests.support.server import Server, free_port

pytestmark = pytest.mark.system

NAMES = ["Anna Alt", "Bernd Bauer", "Carla Christ", "Dora Dorn"]


class TappedLine(Line):
    """Keeps what goes out on each connection."""

    def __init__(self, far):
        self.url, self.heard = f"http://127.0.0.1:{(port := free_port())}", []
        super().__init__([(port, far.port)], far_host="127.0.0.1")

    def _carry(self, source, target, outward):
        super()._carry(_Tap(source, self.heard) if outward else source, target, outward)

    def bodies(self):
        """Unpacked, as far as each one got."""
        starts = [
            (sent, found.end()) for sent in self.heard for found in re.finditer(b"\r\n\r\n(?=\x1f)", sent)
        ]
        return [zlib.decompressobj(wbits=31).decompress(sent[start:]).decode() for sent, start in starts]


class _Tap:
    def __init__(self, source, heard):
        self.source, self.shutdown, self.sent = source, source.shutdown, bytearray()
        heard.append(self.sent)

    def recv(self, size):
        self.sent += (piece := self.source.recv(size))
        return piece


def view_at(server, slug="cup"):
    def get(route):
        with urlopen(f"{server.url}/api/v1/{route}") as answer:
            return json.load(answer)

    return public_view(get, slug)


def token_at(far):
    far.token = far.run("token", "Olga").stdout.decode().strip()
    return far.token


@pytest.fixture
def far(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("far")) as far:
        yield far.start()


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux, to keep a file from growing")
def test_an_evening_arrives_whatever_happens(far, tmp_path):
    def state():
        return laptop.api("GET", "club/destinations/")[0]

    def desk_says(words):
        wait_until(lambda: words in state()["why"], 0.2)
        assert (state()["state"], bool(state()["waiting_since"])) == ("waiting", True)

    def catches_up():
        wait_until(lambda: state()["state"] == "online", 0.2)
        assert view_at(far) == view_at(laptop)
        return view_at(far)

    def deal():
        day.deal(table, GRAND_WON, declarer=(len(day.sheet(table)["record"]["deals"]) + 1) % 4 + 1)

    with Server(tmp_path) as laptop, TappedLine(far) as line:
        day = Day(laptop.start(), NAMES)
        day.do("edit-player", player=1, born="1941-03-02")
        anna = laptop.api("GET", "club/players/")[0]["id"]
        laptop.api("POST", "club/edit-player/", {"player": anna, "pass_number": "SK-4711"})
        day.do("set-fees", stake="73.21")
        (first,) = day.seat()
        day.do("hold-back", held_back=[1])
        day.totals(first, 1873, 1649, 1437, 1291)
        day.do("pay")
        (table,) = day.seat([[1, 2, 3, 4]])
        day.do("draw-seating", seating="lot", seed=864213)
        tokens = [token_at(far)]
        laptop.api(
            "POST",
            "club/save-destination/",
            {"kind": "scorekeeper", "address": line.url, "secret": tokens[0]},
        )
        before = catches_up()

        # The line is cut in mid-body: two questions and the headers of the third call take about 900 bytes.
        line.cut_after(1300)
        deal()
        desk_says("127.0.0.1")
        assert (b"PUT /api/v1/copies/" in line.heard[-1], view_at(far)) == (True, before)

        # The laptop is killed while it sends.
        line.hang()
        connections, line.is_down = line.connections, False
        laptop.api("POST", "club/test-destination/", {})
        wait_until(lambda: line.connections > connections)
        deal()
        laptop.kill()
        line.cut()
        laptop.start()
        desk_says("127.0.0.1")

        # The token changes.
        far.api("POST", "club/revoke-tokens/", {"member": "Olga"})
        line.mend()
        laptop.api("POST", "club/test-destination/", {})
        desk_says("does not know the token")
        tokens.append(token_at(far))
        laptop.api("POST", "club/set-destination-secret/", {"secret": tokens[1]})
        before = catches_up()

        # The far disk fills, and meanwhile one player is hidden and one erased.
        web = far.processes()[-1]
        unlimited = web.rlimit(psutil.RLIMIT_FSIZE)
        web.rlimit(psutil.RLIMIT_FSIZE, (8192, unlimited[1]))
        players = {each["name"]: each["id"] for each in laptop.api("GET", "club/players/")}
        deal()
        laptop.api("POST", "club/edit-player/", {"player": players["Carla Christ"], "hidden": True})
        laptop.api("POST", "club/erase-player/", {"player": players["Dora Dorn"], "confirmed": True})
        desk_says("The disk of 127.0.0.1 is full.")
        assert view_at(far) == before
        web.rlimit(psutil.RLIMIT_FSIZE, unlimited)
        catches_up()
        far_backup = far.fetch("GET", "files/backup/")[1]
        assert [name for name in NAMES if name.encode() in far_backup] == ["Anna Alt", "Bernd Bauer"]

        with closing(sqlite3.connect(laptop.folder / "data/scorekeeper.sqlite3")) as database:
            links = [key for (key,) in database.execute("SELECT link_key FROM sheets_sheet")]
        private = ["1941-03-02", "SK-4711", "73.21", "7321", "1873", "1291", "864213", "Olga", *links]
        sent = " ".join(line.bodies())
        assert "Dora Dorn" in sent
        assert [each for each in private if re.search(rf"(?<![\w-]){re.escape(each)}(?![\w-])", sent)] == []
        for kept in (laptop.fetch("GET", "files/backup/")[1], laptop.log.read_bytes(), far.log.read_bytes()):
            assert [each for each in tokens if each.encode() in kept] == []
        assert "Traceback" not in laptop.log.read_text()


def test_the_command_and_a_restored_laptop(far, tmp_path):
    with Server(tmp_path, SCOREKEEPER_PUBLISH_SECRET=token_at(far)) as laptop:
        day = Day(laptop.start(), NAMES)
        (table,) = day.seat()
        laptop.run("publish", "cup", "--to", far.url)
        laptop.run("backup", tmp_path / "early")
        day.deal(table, GRAND_WON, declarer=2)
        laptop.run("publish", "cup", "--to", far.url)
        newer = view_at(far)
        assert newer == view_at(laptop)

        laptop.run("restore", tmp_path / "early")
        day.deal(table, GRAND_WON, declarer=3)
        day.deal(table, GRAND_WON, declarer=4)
        assert "It may be newer, so it stays" in laptop.refusal("publish", "cup", "--to", far.url)
        assert view_at(far) == newer
        laptop.run("publish", "cup", "--to", far.url, "--replace")
        assert view_at(far) == view_at(laptop) != newer

        (tmp_path / "list").write_text("Name\nIda Lau")
        assert "This is a copy" in far.refusal("import-players", tmp_path / "list", "--tournament", "cup")

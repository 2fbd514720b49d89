"""`scorekeeper publish`."""

import json

import pytest

from tests.publishing.far_side import dead_links
from tests.support.processes import wait_until
from tests.support.server import Server
from tests.support.web_space import PASSWORD, OpenSsh

pytestmark = pytest.mark.system


def test_it_sends_once_or_keeps_current(tmp_path):
    once = tmp_path / "once"
    with OpenSsh() as space, Server(tmp_path, SCOREKEEPER_PUBLISH_SECRET="wrong") as laptop:
        laptop.run("demo", "--players", 4, "--series", 1)
        assert "no tournament, season or league 'x'" in laptop.refusal("publish", "x", "--to", once.as_uri())
        assert "Leave the password out" in laptop.refusal("publish", "demo", "--to", "sftp://a:b@127.0.0.1/")
        refused = laptop.run("publish", "demo", "--to", space.url, check=False)
        assert (refused.returncode, b"does not accept" in refused.stderr) == (1, True)
        assert space.fingerprint.encode() in refused.stdout

        laptop.environment["SCOREKEEPER_PUBLISH_SECRET"] = PASSWORD
        laptop.run("publish", "demo", "--to", once.as_uri())
        laptop.run("publish", "demo", "--to", space.url, "--keep")
        del laptop.environment["SCOREKEEPER_PUBLISH_SECRET"]
        standings = json.loads(laptop.run("report", "demo", "--format", "json").stdout)
        for folder in (once, space.folder):
            assert json.loads((folder / "t/demo/standings.json").read_bytes()) == standings
            assert ((folder / "t/demo/index.html").exists(), dead_links(folder)) == (True, [])

        laptop.start()
        laptop.api("POST", "tournaments/demo/settings/", {"public": False})
        wait_until(lambda: not (space.folder / "t").exists())
        assert (once / "t/demo/index.html").exists()
        assert "have been taken down" in laptop.refusal("publish", "demo", "--to", once.as_uri())
        assert not (once / "t").exists()

"""The commands `token` and `password`."""

import re

from tests.support.people import PASSWORD
from tests.support.visitor import Visitor


def test_a_token_stands_alone_on_its_line_is_stored_hashed_and_can_be_revoked(server):
    printed = server.run("token", "Olga").stdout.decode()
    assert re.fullmatch(r"[0-9a-f]{48}\r?\n", printed)
    server.token = printed.strip()
    (member,) = server.api("GET", "club/")["members"]
    assert (member["name"], member["role"]) == ("Olga", "organiser")
    stored = b"".join(file.read_bytes() for file in (server.folder / "data").glob("*.sqlite3*"))
    assert b"Olga" in stored
    assert server.token.encode() not in stored
    server.api("POST", "club/revoke-tokens/", {"member": "Olga"})
    assert server.fetch("GET", "club/")[0] == 401


def test_a_token_needs_a_name(idle_server):
    assert "NAME" in idle_server.refusal("token", " ")


def test_a_new_password_replaces_the_old_and_signs_out(server):
    server.run("token", "Jürgen")
    server.run("password", "Jürgen", typed=b"the forgotten one\n")
    earlier = Visitor(server.url)
    assert "Sign out" in earlier.sign_in("Jürgen", "the forgotten one")[1]

    server.run("password", "JÜRGEN", typed=f"{PASSWORD}\r\n".encode())
    assert "Sign out" not in earlier.open("/")[1]
    assert "do not belong together" in earlier.sign_in("Jürgen", "the forgotten one")[1]
    assert "Sign out" in earlier.sign_in("Jürgen", PASSWORD)[1]


def test_a_short_password_or_an_unknown_name_is_refused(idle_server):
    idle_server.run("token", "Olga")
    assert "too short" in idle_server.refusal("password", "Olga", typed=b"skat\n")
    assert "There are: Olga." in idle_server.refusal("password", "Olaf", typed=PASSWORD.encode())

"""What the Test button and single rounds meet at real servers."""

import random

import pytest

from tests.publishing.far_side import pages_in
from tests.publishing.sender import Sender
from tests.support.server import free_port
from tests.support.web_space import OpenSsh, Vsftpd
from tournaments.publishing.queries.site import events
from tournaments.publishing.queries.stamps import site_of
from tournaments.publishing.services.kinds import ftps, sftp
from tournaments.publishing.services.kinds.base import TIMEOUT_SECONDS
from tournaments.publishing.services.kinds.holdings import Holdings

pytestmark = pytest.mark.system


@pytest.fixture(params=[OpenSsh, Vsftpd])
def space(request, monkeypatch):
    with request.param() as space:
        for name, value in space.environment.items():
            monkeypatch.setenv(name, value)
        yield space


def tried_again(sender):
    sender.do("test-destination")
    return sender.round()


def test_each_fault_is_named(organiser, space, monkeypatch):
    nobody_there = Sender(organiser, **space.form | {"port": free_port()})
    assert "takes no connection on port" in nobody_there.tested["why"]

    sender = Sender(organiser, **space.form | {"secret": "wrong"})
    assert "does not accept the user name or the password" in sender.tested["why"]
    sender.do("set-destination-secret", secret=space.password)
    space.folder.parent.chmod(0o555)
    assert f"“{space.folder}” cannot be written there" in sender.round()["why"]
    space.folder.parent.chmod(0o755)
    assert tried_again(sender)["problem"] == ""
    assert "found nothing wrong" in organiser.page("/club/online/")
    assert [file.name for file in space.folder.iterdir()] == ["scorekeeper-files.json"]

    monkeypatch.setattr(sftp, "TIMEOUT_SECONDS", 0.2)
    monkeypatch.setattr(ftps, "TIMEOUT_SECONDS", 0.2)
    mixed_up = Sender(organiser, **space.form | {"kind": {"sftp": "ftps", "ftps": "sftp"}[space.scheme]})
    assert f"on port {space.port}" in mixed_up.tested["why"]
    space.line.hang()
    assert "the line is too weak" in tried_again(sender)["why"]


def test_a_host_key_is_shown_kept_and_checked(organiser):
    with OpenSsh() as space:
        sender = Sender(organiser, **space.form)
        first = space.fingerprint
        assert first in organiser.page("/club/online/")
        space.new_host_key()
        space.restart()
        state = tried_again(sender)
        assert (state["problem"], first in state["host_key"]) == ("host-key", True)
        assert space.fingerprint in state["why"]
        second_folder = Sender(organiser, **space.form | {"folder": "www/other"})
        assert second_folder.tested["problem"] == "host-key"

        organiser.refusal("POST", "club/accept-host-key/", {"destination": sender.pk, "host_key": first}, 409)
        sender.do("accept-host-key", host_key=space.fingerprint)
        assert (sender.round()["problem"], second_folder.round()["problem"]) == ("", "")
        assert (space.home / "www/other/scorekeeper-files.json").exists()


def test_a_certificate_must_be_trusted_and_name_the_host(organiser, monkeypatch):
    with Vsftpd() as space:
        assert "self-signed" in Sender(organiser, **space.form).tested["why"]
        monkeypatch.setenv("SSL_CERT_FILE", str(space.certificate))
        assert "mismatch" in Sender(organiser, **space.form | {"host": "localhost"}).tested["why"]
        assert not space.folder.exists()


def test_a_line_that_hangs_in_the_middle_of_a_round_is_given_up(organiser, day, space, monkeypatch):
    sender, send = Sender(organiser, **space.form), Holdings.send

    def hanging(*given):
        # Shortened only here, as signing in can take long on a busy computer.
        line = given[-1].channel if space.scheme == "sftp" else given[-1].client.sock
        assert line.gettimeout() == TIMEOUT_SECONDS
        line.settimeout(0.2)
        space.line.hang()
        send(*given)

    monkeypatch.setattr(Holdings, "send", hanging)
    assert "has not answered for" in sender.round()["why"]


def test_a_file_that_is_cut_in_the_middle_leaves_the_old_one(organiser, day, space, monkeypatch):
    sender, send = Sender(organiser, **space.form), Holdings.send
    old, new, pdf = b"%PDF", random.Random(13).randbytes(600_000), space.folder / "t/cup/standings.pdf"
    monkeypatch.setattr(events, "standings_pdf", lambda tournament: old)
    sender.round()

    def cutting(held, path, content, *rest):
        if content == new:
            space.line.cut_after(len(new) // 2)
        send(held, path, content, *rest)

    monkeypatch.setattr(events, "standings_pdf", lambda tournament: new)
    monkeypatch.setattr(Holdings, "send", cutting)
    day.seat()
    assert "broke off" in sender.round()["why"]
    (draft,) = space.folder.glob("*.part")
    assert (pdf.read_bytes(), draft.stat().st_size < len(new)) == (old, True)

    monkeypatch.setattr(Holdings, "send", send)
    space.line.mend()
    assert sender.round()["state"] == "online"
    assert pages_in(space.folder) == site_of(sender.row).all_files()


def test_a_full_disk_keeps_no_private_event_online(organiser, day, space, monkeypatch):
    monkeypatch.setattr(events, "standings_pdf", lambda tournament: b"%PDF")
    sender = Sender(organiser, **space.form)
    sender.round()
    assert (space.folder / "t/cup/index.html").exists()
    space.fill_disk()
    day.do("settings", public=False)
    assert "The disk is probably full." in sender.round()["why"]
    assert not (space.folder / "t").exists()

    space.fill_disk(None)
    assert sender.round()["state"] == "online"
    assert pages_in(space.folder) == site_of(sender.row).all_files()

"""What the Test button finds at real servers."""

import pytest

from tests.publishing.sender import Sender
from tests.support.server import free_port
from tests.support.web_space import OpenSsh, Vsftpd
from tournaments.publishing.services.kinds import ftps, sftp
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
    monkeypatch.setattr(Holdings, "send", lambda *given: (space.line.hang(), send(*given)))
    monkeypatch.setattr(sftp, "TIMEOUT_SECONDS", 2)
    monkeypatch.setattr(ftps, "TIMEOUT_SECONDS", 2)
    assert "has not answered for" in sender.round()["why"]

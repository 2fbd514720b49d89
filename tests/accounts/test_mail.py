"""Invitations and forgotten passwords, through a real SMTP server."""

import re
import shutil
import ssl
import subprocess
from urllib.parse import urlsplit

import pytest
from aiosmtpd.smtp import AuthResult
from django.contrib.auth.models import User
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from scorekeeper.laptop.networks import Network
from scorekeeper.site import environment
from scorekeeper.web import addresses, rates
from tests.support.joining import accept, can_sign_in, links_on
from tests.support.mail import Mailbox
from tests.support.people import PASSWORD
from tests.support.server import Server
from tests.support.visitor import Visitor

NEW = "schellen-ober-9"
FORGED = {"Host": "elsewhere.example"}


@pytest.fixture
def mail_is_down(settings, organiser, monkeypatch):
    monkeypatch.setattr(rates, "time", lambda: 0)
    User.objects.update(email="olga@example.org")
    return Mailbox().use_in(settings)


@pytest.fixture
def mailbox(mail_is_down):
    with mail_is_down.running() as mailbox:
        yield mailbox


@pytest.fixture
def invite(organiser, django_capture_on_commit_callbacks):
    """Gives the club's page afterwards."""

    def invite(**headers):
        typed = {"name": "Hanna", "email": "hanna@example.org", "new_role": "desk"}
        with django_capture_on_commit_callbacks(execute=True):
            answer = organiser.pages.post("/club/invite/", typed, headers=headers)
        return answer.text or organiser.page("/club/")

    return invite


def forget(email, **headers):
    return Client().post("/password/", {"email": email}, headers=headers)


def test_an_invitation_is_mailed_with_the_sites_own_address(mailbox, invite, organiser, stranger):
    organiser.api("POST", "club/settings/", {"name": "Grün & <Ober>"})
    assert "Mailed to hanna@example.org." in invite(**FORGED)
    [letter] = mailbox.letters
    assert (letter["To"], letter["From"]) == ("hanna@example.org", "scorekeeper@scores.example.org")
    assert "Olga invites you to be a desk helper of Grün & <Ober>." in letter.get_content()
    assert mailbox.last_link().startswith("https://scores.example.org/join/")
    link = urlsplit(mailbox.last_link()).path
    assert 'value="hanna@example.org"' in stranger.page(link)
    accept(link, "Hanna", email="hanna@example.org")
    assert User.objects.get(username="Hanna").email == "hanna@example.org"


def test_an_invitation_outlasts_a_mail_server_that_is_down(mail_is_down, invite, organiser, caplog):
    page = invite()
    assert "The mail to hanna@example.org could not be sent." in page
    assert organiser.api("GET", "club/invitations/")["invitations"][0]["mailed"] is False
    assert "ConnectionRefusedError" in caplog.text
    accept(links_on(page)[0], "Hanna")


def test_a_refused_mail_is_said_and_logged_without_its_address(mailbox, invite, caplog):
    mailbox.on_letter = lambda: "554 No mail for hanna@example.org"
    assert "could not be sent" in invite()
    [logged] = [each.getMessage() for each in caplog.records if each.name.startswith("scorekeeper")]
    assert logged.endswith("SMTPDataError 554")


def test_one_account_mails_fifty_invitations_a_day(mailbox, invite, organiser):
    for _ in range(49):
        rates.INVITATION_MAILS.count(organiser.member.user_id)
    invite()
    assert "pass the link on yourself" in invite()
    assert len(mailbox.letters) == 1


def test_a_forgotten_password_is_replaced_by_a_link_that_works_once(mailbox, stranger):
    assert 'href="/password/"' in stranger.page("/sign-in/")
    forget("OLGA@example.org", **FORGED)
    assert "You sign in as Olga." in mailbox.letters[0].get_content()
    assert mailbox.last_link().startswith("https://scores.example.org/password/")
    link = urlsplit(mailbox.last_link()).path
    form = stranger.pages.get(link).url
    assert stranger.pages.post(form, {"password": "short"}).context["form"].errors
    stranger.pages.post(form, {"password": NEW})
    stranger.page("/club/")
    assert (can_sign_in("Olga", NEW), can_sign_in("Olga", PASSWORD)) == (True, False)
    assert "has been used" in Client().get(link).text


def test_the_answer_does_not_tell_who_has_an_account(mail_is_down):
    both = ("olga@example.org", "nobody@example.org")
    assert ["could not be sent" in forget(each).text for each in both] == [True, True]
    with mail_is_down.running() as mailbox:
        assert [forget(each).url for each in both] == ["/sign-in/"] * 2
    assert [letter["To"] for letter in mailbox.letters] == ["olga@example.org"]


def test_one_address_gets_three_links_an_hour(mailbox):
    assert [forget("olga@example.org").status_code for _ in range(4)] == [302, 302, 302, 400]
    assert len(mailbox.letters) == 3


@pytest.mark.parametrize(
    ("given", "site"),
    [
        ({}, "http://localhost:8123"),
        ({"OPEN_TO_HALL": True}, "http://192.168.0.7:8123"),
        ({"ALLOWED_HOSTS": ["desk.example", "other.example"]}, "http://desk.example:8123"),
        ({"ALLOWED_HOSTS": [".example.org"], "BEHIND_PROXY": True}, "https://example.org"),
    ],
)
def test_the_sites_address_follows_from_its_settings(settings, monkeypatch, given, site):
    monkeypatch.setattr(
        "scorekeeper.laptop.reach.networks", lambda: [Network("wlan0", "wlan0", "192.168.0.7")]
    )
    for name, value in {"PORT": "8123", "ALLOWED_HOSTS": ["*"], **given}.items():
        setattr(settings, name, value)
    assert addresses.trusted_site_url() == site


@pytest.mark.parametrize(
    ("name", "read", "value"),
    [
        ("EMAIL_URL", environment.mail_server, "mail.example.org"),
        ("EMAIL_URL", environment.mail_server, "smtp://"),
        ("EMAIL_URL", environment.mail_server, "smtps://club:hunter2@mail.example.org"),
        ("EMAIL_URL", environment.mail_server, "smtp://club:hunter2/@mail.example.org"),
        ("EMAIL_URL", environment.mail_server, "smtp://club:hunter2@mail.example.org?tls=true"),
        ("EMAIL_FROM", environment.mail_sender, "Scorekeeper"),
        ("SCOREKEEPER_URL", environment.site_url, "scores.example.org"),
        ("SCOREKEEPER_URL", environment.site_url, "https://example.org/scores/"),
    ],
)
def test_a_malformed_setting_is_refused_by_name(monkeypatch, name, read, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(("scheme", "port"), [("smtp", 25), ("smtp+tls", 587), ("smtp+ssl", 465)])
def test_each_scheme_has_its_usual_port(monkeypatch, scheme, port):
    monkeypatch.setenv("EMAIL_URL", f"{scheme}://mail.example.org")
    assert environment.mail_server()["EMAIL_PORT"] == port


@pytest.mark.system
def test_a_real_server_signs_in_over_tls_and_holds_nobody_up_while_it_mails(tmp_path):
    openssl = shutil.which("openssl") or pytest.skip("openssl is not installed")
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    words = "req -x509 -newkey rsa:2048 -nodes -subj /CN=mail -addext subjectAltName=IP:127.0.0.1".split()
    subprocess.run([openssl, *words, "-out", certificate, "-keyout", key], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)

    def check(_server, _session, _envelope, _mechanism, login):
        return AuthResult(success=tuple(login) == (b"club@example.org", b"a#b+c"), handled=False)

    mailbox, writes = Mailbox(), []
    server = Server(
        tmp_path,
        EMAIL_URL=f"smtp+tls://club%40example.org:a%23b+c@127.0.0.1:{mailbox.port}",
        EMAIL_FROM="Skat im Norden <skat@example.org>",
        SSL_CERT_FILE=str(certificate),
    )
    with (
        server,
        mailbox.running(tls_context=tls, require_starttls=True, auth_required=True, authenticator=check),
    ):
        olga = Visitor(server.start().url)
        olga.send(urlsplit(server.setup_url).path, club_name="Herz Bube", name="Olga", password=PASSWORD)
        olga.send("/account/", current_password=PASSWORD, email="olga@example.org")
        server.api("GET", "club/")
        mailbox.on_letter = lambda: writes.append(server.fetch("POST", "club/make-token/", {})[0])

        page = olga.send("/operator/invite/", name="Nord", kind="club", email="nina@example.org")[1]
        assert "Mailed to nina@example.org." in page
        assert mailbox.last_link() == f"http://localhost:{server.port}{links_on(page)[0]}"
        assert "on its way" in Visitor(server.url).send("/password/", email="olga@example.org")[1]
        assert re.match(rf"http://localhost:{server.port}/password/", mailbox.last_link())
    assert writes == [201, 201]
    assert {letter["From"] for letter in mailbox.letters} == {"Skat im Norden <skat@example.org>"}

from django.contrib.auth.models import User

from scorekeeper.web import rates
from tests.support.joining import can_sign_in
from tests.support.people import PASSWORD, Person

NEW = "schellen-ober-9"


def test_a_new_password_signs_only_the_other_devices_out(desk_helper):
    elsewhere = Person(desk_helper.member)
    desk_helper.pages.post("/account/", {"current_password": PASSWORD, "password": NEW})
    assert (can_sign_in("Dirk", NEW), can_sign_in("Dirk", PASSWORD)) == (True, False)
    desk_helper.page("/account/")
    elsewhere.page("/account/", 302)


def test_the_current_password_is_needed_and_cannot_be_guessed_at(desk_helper, monkeypatch):
    monkeypatch.setattr(rates, "time", lambda: 0)
    for _ in range(10):
        answer = desk_helper.pages.post("/account/", {"current_password": "wrong", "password": NEW})
        assert "That is not your password." in answer.text
    answer = desk_helper.pages.post("/account/", {"current_password": PASSWORD, "password": NEW})
    assert "Too many tries" in answer.text
    assert can_sign_in("Dirk", PASSWORD)


def test_an_address_is_asked_for_only_where_mail_is_sent(desk_helper, stranger, settings):
    assert "Email address" not in desk_helper.page("/account/")
    assert "This site sends no mail." in stranger.page("/password/")
    settings.SENDS_MAIL = True
    desk_helper.pages.post("/account/", {"current_password": PASSWORD, "email": "dirk@example.org"})
    assert can_sign_in("Dirk", PASSWORD)
    settings.SENDS_MAIL = False
    desk_helper.pages.post("/account/", {"current_password": PASSWORD, "password": NEW})
    assert User.objects.get(username="Dirk").email == "dirk@example.org"

import re

from django.test import Client

from tests.support.people import PASSWORD


def links_on(page):
    """The paths of the invitations that a page shows, the newest first."""
    return re.findall(r"/join/[\w-]+/", page)


def accept(link, name, **fields):
    """As somebody new, whose browser this gives."""
    browser = Client()
    answer = browser.post(link, {"name": name, "password": PASSWORD, **fields})
    assert answer.status_code == 302, answer.text
    return browser


def can_sign_in(name, password):
    return Client().post("/sign-in/", {"username": name, "password": password}).status_code == 302

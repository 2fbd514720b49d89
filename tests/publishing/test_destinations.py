"""Setting a destination up, its state on the desk, and when rounds are due."""

import sys
from datetime import timedelta

import pytest
from django.conf import settings
from django.utils import timezone

from scorekeeper.audit.models import Step
from tournaments.publishing import tasks
from tournaments.publishing.models import Destination
from tournaments.publishing.queries.stamps import view_stamp
from tournaments.publishing.services import keeping, rounds, watchdog
from tournaments.publishing.services.kinds.storage import no_room
from tournaments.publishing.services.private_files import secret_of

SECRET = "Schellen-Sau 9%"
SPACE = {"kind": "sftp", "host": "127.0.0.1", "user": "herz@bube", "folder": "www/skat", "secret": SECRET}


@pytest.fixture
def destination(organiser):
    """Nothing is sent to it, since no watch runs here."""
    organiser.api("POST", "club/save-destination/", SPACE)
    Destination.objects.update(test_asked=False, next_try=None)
    return Destination.objects.get()


def minutes_ago(minutes):
    return timezone.now() - timedelta(minutes=minutes)


def clock(moment):
    return f"{timezone.localtime(moment):%H:%M}."


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ({}, "sftp://herz%40bube@127.0.0.1/~/www/skat"),
        (
            {"host": "sftp://LOCALHOST:2222/", "folder": "/var/my www/"},
            "sftp://herz%40bube@localhost:2222/var/my%20www",
        ),
        ({"kind": "ftps", "port": 21, "folder": ""}, "ftps://herz%40bube@127.0.0.1/~/"),
    ],
)
def test_what_is_typed_becomes_an_address_and_survives_an_edit(organiser, typed, url):
    organiser.api("POST", "club/save-destination/", SPACE | typed)
    first = Destination.objects.get()
    organiser.api("POST", "club/save-destination/", {"destination": first.pk, "language": "de"})
    edited = Destination.objects.get()
    assert (first.url, edited.url, edited.language, secret_of(edited)) == (url, url, "de", SECRET)


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"host": "two words"}, "host"),
        ({"host": "localhost:port"}, "host"),
        ({"user": ""}, "user"),
        ({"secret": ""}, "secret"),
        ({"secret": "two\r\nlines"}, "secret"),
        ({"online_address": "ftp://localhost/"}, "online_address"),
        ({"kind": "file", "folder": "not/whole"}, "folder"),
        ({"kind": "file", "folder": str(settings.DATA_FOLDER / "web")}, "folder"),
        ({"kind": "file", "folder": str(settings.DATA_FOLDER.parent)}, "folder"),
    ],
)
def test_a_refusal_names_the_field(organiser, typed, field):
    assert organiser.refusal("POST", "club/save-destination/", SPACE | typed)["field"] == field
    assert not Destination.objects.exists()


def test_the_password_is_on_no_page_and_in_no_row(organiser, destination):
    refused = organiser.pages.post("/club/save-destination/", SPACE | {"language": "en"})
    assert "has this destination already" in refused.text
    shown = [
        refused.text,
        organiser.page("/club/online/"),
        organiser.page(f"/club/save-destination/?destination={destination.pk}"),
        str(
            [
                *Destination.objects.values(),
                *Step.objects.values(),
                organiser.api("GET", "club/destinations/"),
            ]
        ),
    ]
    assert not any("Schellen" in each for each in shown)


def test_the_password_does_not_follow_to_another_host(organiser, destination):
    moved = {"destination": destination.pk, "host": "localhost"}
    assert organiser.refusal("POST", "club/save-destination/", moved)["code"] == "no-secret"
    destination.url = "sftp://herz@localhost/"
    assert secret_of(destination) == ""


def test_the_operator_names_a_place_for_another_club_which_sees_only_its_own(
    organiser, outsider, destination
):
    assert outsider.api("GET", "club/destinations/") == []
    outsider.refusal("POST", "club/remove-destination/", {"destination": destination.pk})
    outsider.refusal("POST", "club/save-destination/", SPACE, 403)
    organiser.api(
        "POST", "club/save-destination/", SPACE | {"club": outsider.member.club.slug, "folder": "pik"}
    )
    (theirs,) = outsider.api("GET", "club/destinations/")
    outsider.api("POST", "club/set-destination-secret/", {"secret": "new"})
    assert secret_of(Destination.objects.get(pk=theirs["destination"])) == "new"


def test_the_desk_says_how_things_stand_even_if_nothing_sends(day, desk_helper, destination):
    def desk():
        return desk_helper.page(f"/c/{destination.club.slug}/online-state/")

    sent, noticed = minutes_ago(9), minutes_ago(2)
    Destination.objects.update(sent_stamp=view_stamp(destination), online_as_of=sent)
    assert "Online as of" in desk_helper.page("/t/cup/desk/")
    assert (clock(sent) in desk(), "being sent" in desk()) == (True, False)
    day.seat()
    assert "Changes are being sent." in desk()
    assert Destination.objects.get().waiting_since > noticed
    Destination.objects.update(waiting_since=noticed)
    assert all(words in desk() for words in ("Waiting since", clock(noticed), "Nothing is sending."))
    Destination.objects.update(working_at=timezone.now())
    assert "the line is slow" in desk()
    rounds.failure_note(destination, no_room())
    assert all(words in desk() for words in (clock(noticed), "disk is probably full", "The next try is at"))


def test_a_club_without_a_destination_hears_nothing_of_it(day, organiser):
    assert "online-state" not in organiser.page("/t/cup/desk/")


def test_pauses_grow_up_to_a_limit():
    def pauses(code):
        return [rounds.pause_after(failures, code).seconds for failures in (1, 2, 3, 4, 5, 10**6)]

    assert pauses("line-lost") == [5, 10, 20, 40, 60, 60]
    assert pauses("sign-in") == [5, 10, 20, 40, 80, 900]


def test_the_watch_sends_a_task_only_when_one_is_due(day, destination, monkeypatch):
    started = []
    monkeypatch.setattr(tasks.send_round, "delay", lambda pk: started.append("by Celery"))
    monkeypatch.setattr(keeping, "round_start", lambda pk: started.append("by the watch"))
    Destination.objects.update(sent_stamp=view_stamp(destination))
    assert keeping.due_rounds_send(set()) == set()
    day.seat()
    with watchdog.round_lock(destination):
        assert keeping.due_rounds_send(set()) == set()
    # The task is stuck behind a report.
    keeping.due_rounds_send(keeping.due_rounds_send(set()))
    assert started == ["by Celery", "by the watch"]
    rounds.failure_note(destination, no_room())
    assert keeping.due_rounds_send(set()) == set()
    # The laptop's clock has been put back by a day.
    Destination.objects.update(next_try=timezone.now() + timedelta(days=1))
    assert keeping.due_rounds_send(set()) == {destination.pk}


@pytest.mark.system
@pytest.mark.parametrize(("script", "code"), [("input(); input()", "stalled"), ("input(); exit(9)", "ended")])
def test_a_sender_that_hangs_or_dies_is_reported(destination, monkeypatch, script, code):
    monkeypatch.setattr(watchdog, "_SENDER", [sys.executable, "-c", script])
    monkeypatch.setattr(watchdog, "_LOOK_SECONDS", 0.05)
    if code == "stalled":
        monkeypatch.setattr(watchdog, "SILENT_SECONDS", 0.1)
    watchdog.round_watch(destination, SECRET)
    destination.refresh_from_db()
    assert (destination.problem_code, destination.working_at, destination.failures) == (code, None, 1)

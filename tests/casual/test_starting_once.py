import hashlib
from datetime import timedelta

from django.utils import timezone

from scorekeeper.sheets.models import Sheet
from tests.casual.test_tables import NAMES, start
from tests.support.people import Person

REQUEST = "0123456789abcdef0123"


def test_going_back_to_the_form_leads_to_the_list_that_it_started(stranger):
    url = start(stranger).url
    assert "Your list is still open" in stranger.page("/casual/")
    assert start(stranger).url == url
    assert "You have started this list already" in stranger.page(url)


def test_other_people_another_phone_or_another_day_start_another_list(stranger):
    urls = {start(stranger).url, start(stranger, players=["A", "B", "C"]).url, start(Person()).url}
    Sheet.objects.update(created=timezone.now() - timedelta(hours=13))
    urls.add(start(stranger).url)
    Sheet.objects.update(finished=True)
    assert len({*urls, start(stranger).url}) == 5


def test_playing_again_starts_one_more_list_however_often_it_is_sent(stranger):
    first = start(stranger).url
    again, form = f"/casual/{Sheet.objects.get().key}/again/", {"game": "skat", "players": "\n".join(NAMES)}
    assert first != stranger.pages.post(again, form).url == stranger.pages.post(again, form).url


def test_a_start_whose_answer_was_lost_gives_the_same_list_and_its_secret(stranger):
    key = hashlib.sha256(f"casual:{REQUEST}".encode()).hexdigest()[:16]
    assert start(Person(), request_key=REQUEST, date="2026-03-06").url == f"/sheets/{key}/"
    assert start(stranger, request_key=REQUEST).url == f"/sheets/{key}/"
    relinked = stranger.pages.post(f"/casual/{key}/replace-links/").url
    assert start(stranger, request_key=REQUEST).url == relinked
    assert str(Sheet.objects.get().played_on) == "2026-03-06"
    assert start(stranger, request_key=REQUEST[::-1]).url != relinked


def test_a_program_can_repeat_a_start_but_not_with_a_key_that_could_be_guessed(stranger):
    body = {"players": NAMES, "request_key": REQUEST}
    first = stranger.api("POST", "sheets/", body)
    assert first["starter_key"]
    assert stranger.api("POST", "sheets/", body) == first
    assert stranger.refusal("POST", "sheets/", body | {"request_key": "1"})["field"] == "request_key"

"""An older revision never replaces a newer, unless the organiser says so."""

import pytest

from tests.support.days import GRAND_WON
from tournaments.copies.models import Lineage


@pytest.fixture
def sheet(day):
    return day.seat()[0]


def restore(lineages):
    Lineage.objects.all().delete()
    Lineage.objects.bulk_create(lineages)


@pytest.mark.parametrize("has_sent_before", [True, False])
def test_another_line_of_history_is_refused_however_far_it_counts(link, day, sheet, has_sent_before):
    link.send()
    backup = list(Lineage.objects.all()) if has_sent_before else []
    day.deal(sheet, GRAND_WON, declarer=2)
    link.send()
    newer = link.view(link.slug("cup"))

    restore(backup)
    for declarer in (3, 4, 1):
        day.deal(sheet, GRAND_WON, declarer=declarer)
        assert link.round() == "newer-copy"
        assert "Winter Cup" in link.problem
    day.do("settings", public=False)
    assert link.round() == "newer-copy"
    day.do("settings", public=True)
    link.round()
    assert link.view(link.slug("cup")) == newer

    day.organiser.api("POST", "club/send-again/", {})
    link.send()
    link.assert_alike("cup")
    assert not link.destination.overrules


def test_a_laptop_with_the_same_view_takes_over(link, day, sheet):
    link.send()
    restore([])
    assert link.send() == []
    day.deal(sheet, GRAND_WON, declarer=2)
    link.send()
    link.assert_alike("cup")


def test_a_restored_laptop_does_not_bring_back_what_was_withdrawn(link, day):
    link.send()
    backup = list(Lineage.objects.all())
    day.do("settings", public=False)
    link.send()
    day.do("settings", public=True)
    restore(backup)
    assert link.round() == "newer-copy"
    assert link.copies() == []


def test_a_lost_answer_is_no_conflict(link, day, sheet):
    link.loses_answers = True
    assert link.round() == "line-lost"
    link.loses_answers = False
    day.deal(sheet, GRAND_WON, declarer=2)
    link.send()
    link.assert_alike("cup")


def test_a_copy_that_the_far_club_has_removed_comes_again(link, day, outsider):
    link.send()
    assert "Winter Cup" in outsider.page("/club/copies/")
    outsider.api("POST", "club/remove-copy/", {"copy": outsider.api("GET", "copies/")["copies"][0]["uuid"]})
    assert link.copies() == []
    link.send()
    link.assert_alike("cup")

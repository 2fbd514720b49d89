"""The laptop stays awake while a series is running, and only then."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
import wakepy
from django.utils import timezone

from scorekeeper.audit.models import Step
from scorekeeper.sheets.models import Entry
from scorekeeper.site.awake import stay_awake_for_series
from tests.support.days import GRAND_WON
from tournaments.hall.queries.laptop import a_series_is_running


def test_it_is_held_awake_from_the_seating_to_the_last_list(day, monkeypatch):
    held, seen, keys = [], [], []

    @contextmanager
    def presenting(on_fail):
        held.append(True)
        yield
        held.pop()

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    course = iter(
        [
            lambda: None,
            lambda: keys.extend(day.seat()),
            lambda: day.totals(keys[0], 900, 800, 700, 600),
            lambda: day.totals(keys[1], 900, 800, 700, 600),
        ]
    )

    def pause(seconds):
        seen.append(bool(held))
        next(course)()

    with pytest.raises(StopIteration):
        stay_awake_for_series(pause)
    assert seen == [False, False, True, True, False]


def test_an_abandoned_series_lets_it_sleep_until_a_deal_comes(day):
    key = day.seat()[0]
    for model in (Step, Entry):
        model.objects.update(created=timezone.now() - timedelta(hours=5))
    assert not a_series_is_running()
    day.deal(key, GRAND_WON, declarer=2)
    assert a_series_is_running()

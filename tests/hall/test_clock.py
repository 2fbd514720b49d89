"""The clock follows the seating."""

from tests.support.days import Day
from tournaments.hall.models import Clock


def test_taking_a_seating_back_resets_its_clock(organiser):
    day = Day(organiser)
    day.seat()
    day.do("set-clock", series=1, minutes=90)
    day.do("start-clock", series=1)
    step = day.do("take-back-seating")
    assert (Clock.objects.get().begun, Clock.objects.get().minutes) == (False, 90)
    day.undo(step)
    assert Clock.objects.get().running

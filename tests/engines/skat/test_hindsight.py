"""What stepping through a deal shows."""

import pytest

from tests.engines.skat.lists import TEN_TRICKS, begin, moves

CLUBS = moves("2 declare, 2 skip-bid, 2 take, 2 clubs")


@pytest.mark.parametrize("trick", range(1, 11))
def test_each_trick_is_seen_whole(trick):
    end = begin().after(CLUBS + TEN_TRICKS)
    fallen = TEN_TRICKS[: 3 * trick]
    zones = begin().after(CLUBS + fallen).zones_in_hindsight(end)
    (last,) = (zone for zone in zones if str(zone.title).startswith("Last trick"))
    assert list(last.cards) == [move.split()[1] for move in fallen[-3:]]


def test_the_end_shows_the_hands_and_the_skat_too():
    end = begin().after(CLUBS + TEN_TRICKS)
    assert [len(zone.cards) for zone in end.zones_in_hindsight(end)] == [3, 10, 10, 10, 2]

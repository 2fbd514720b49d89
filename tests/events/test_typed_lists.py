import pytest

from tournaments.events.actions.entering import NewcomersField


@pytest.mark.parametrize("typed", ["Ida Lau\n88 Keys", "1 Ida Lau\n\n2 88 Keys", "1. Ida Lau\n- 88 Keys"])
def test_typed_names_lose_their_numbering_and_keep_their_own_numbers(typed):
    assert [each.name for each in NewcomersField().clean(typed)] == ["Ida Lau", "88 Keys"]

"""What is stored of a typed name, and which spellings are one name."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.base.names import name_key, tidy
from tests.support.days import Day

AS_WRITTEN = [
    "\ufa10本 一郎",
    "\U0002f8a6 太郎",
    "辻\U000e0100 花子",
    "Kalle \U0001f468\u200d\U0001f33e",
    "Team \U0001f3f3\ufe0f\u200d\U0001f308",
    "Ian \U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "علی\u200cرضا",
]


def test_a_name_is_stored_as_it_is_written(organiser):
    day = Day(organiser, [*AS_WRITTEN, "Ka\u0308the\u200d \u202eOtt\u200b"])
    stored = [each["name"] for each in organiser.api("GET", day.route + "entrants/")]
    assert stored == [*AS_WRITTEN, "Käthe Ott"]


@pytest.mark.parametrize(
    "spellings",
    [
        ["Hans Meier", "hans  meier", "Meier, Hans", "MEIER,Hans"],
        ["Jan Ott jun.", "Jan Ott, jun.", "Ott, Jan jun.", "Ott jun., Jan", "Ott, Jan, jun."],
        ["Ana García López", "García López, Ana"],
        ["山田 花子", "山田花子", "山田, 花子", "山田、花子"],
        ["\ufa10本 一郎", "\u585a本 一郎"],
        ["辻\U000e0100 花子", "辻 花子"],
    ],
)
def test_spellings_of_one_name(spellings):
    assert len(set(map(name_key, spellings))) == 1


def test_other_names_stay_apart():
    names = ["Hans Meier", "Meier Hans", "Hans Meier jun.", "Hans Maier", "Hans Meier (Kiel)", "Hans, Meier2"]
    assert len(set(map(name_key, names))) == len(names)


@given(st.text(st.sampled_from("a\u0308 ,\u200d\u200b\ufe0f\ufa10\U0001f468\u0628\n") | st.characters()))
def test_tidying_twice_changes_nothing(typed):
    assert tidy(tidy(typed)) == tidy(typed)
    assert name_key(tidy(typed)) == name_key(typed)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.sheets.templatetags.seat_names import call_name


@pytest.mark.parametrize(
    ("names", "called"),
    [
        (["Christian Oberhuber", "Christine Oberhuber", "Uwe Ott"], ["Christian", "Christine", "Uwe Ott"]),
        (["Hans Meierhofer jun.", "Hans Obermüller sen."], ["Hans Meierhofer", "Hans Obermüller"]),
        (["Hannelore Meier (1)", "Hannelore Meier (4)"], ["Hannelore Meier (1)", "Hannelore Meier (4)"]),
        (["Dr. Lüdenscheidt", "山田 太郎"], ["Dr. Lüdenscheidt", "山田 太郎"]),
    ],
)
def test_a_name_is_shortened_only_as_far_as_it_tells(names, called):
    assert [call_name(name, names) for name in names] == called


@given(st.sets(st.lists(st.sampled_from(["Jo", "Johannes", "Dr.", "Müller"]), min_size=1).map(" ".join)))
def test_different_names_stay_different(names):
    assert len({call_name(name, list(names)) for name in names}) == len(names)

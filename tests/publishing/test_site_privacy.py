"""A whole club's static pages, searched file by file while its organiser changes their mind."""

import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from scorekeeper.clubs.models import Player
from scorekeeper.sheets.models import Sheet
from tests.publishing.static_copy import StaticCopy, links_of
from tests.support.days import GRAND_WON, Day
from tests.support.full_club import NAMES, FullClub

pytestmark = pytest.mark.system


@pytest.fixture
def full(organiser):
    return FullClub(organiser)


def edit(organiser, name, /, **details):
    player = Player.objects.get(name=name)
    return organiser.api("POST", "club/edit-player/", {"player": player.pk, **details})


def erase(organiser, name):
    organiser.api(
        "POST", "club/erase-player/", {"player": Player.objects.get(name=name).pk, "confirmed": True}
    )


def test_no_file_holds_a_private_detail(club, organiser, outsider, full):
    edit(organiser, "Jürgen Müller", born="1951-03-24", pass_number="PX-40417", other_names=["Jockel"])
    edit(organiser, "Hannelore Schwarzenberger", hidden=True, home_club="Grand Hand Goslar")
    full.cup.do("adjust", player=1, points=-5, reason="Quarrelled with Hannelore Schwarzenberger")
    full.cup.do("set-fees", entry_fee="17.35")
    erase(organiser, "Ingeborg Kowalczyk")
    full.year.evening((7777, 1, 2), names=[*NAMES[:2], "Sam Secret"], name="Behind doors", public=False)
    full.year.evening((8765, 1, 2), names=NAMES[:3]).do("hold-back", held_back=[1])
    Day(outsider, ["Otto Outsider"], "theirs")
    copy = StaticCopy(club, pdfs=True)
    copy.update()

    # The search does find what is public, in each kind of file.
    found = copy.holding("Jürgen Müller")
    assert {f"t/cup/{name}" for name in ("standings.pdf", "standings.json", "lists/2-1.html")} <= found
    assert {"s/2026/index.html", f"players/{Player.objects.get(name='Jürgen Müller').pk}.html"} <= found
    private = {
        "birth date": ["1951"],
        "pass number": ["40417"],
        "nickname": ["Jockel"],
        "money": ["17.35", "17,35", "€"],
        "table link": Sheet.objects.values_list("link_key", flat=True),
        "held back": ["8765", "evening-4/lists"],
        "hidden": ["Hannelore", "Schwarzenberger", "Goslar"],
        "erased": ["Ingeborg", "Kowalczyk"],
        "private event": ["Sam Secret", "Behind doors", "evening-3", "7777"],
        "account": ["Olga"],
        "another club": ["Outsider", "t/theirs"],
    }
    assert {what: paths for what, words in private.items() if (paths := copy.holding(*words))} == {}
    # The third series is drawn, and not posted.
    assert "Müller" not in copy.text("t/cup/series/3.html")
    full.cup.do("draw-seating", seating="lot", seed=99)
    assert copy.update() == []


def test_every_page_is_reached_from_the_front_page_and_none_differs_when_made_again(club, organiser, full):
    logo = io.BytesIO()
    Image.new("RGB", (40, 40), "red").save(logo, "PNG")
    organiser.pages.post("/club/letterhead/", {"logo": SimpleUploadedFile("logo.png", logo.getvalue())})
    organiser.api("POST", "club/set-wording/", {"wording": "Gut Blatt since 1921"})
    copy = StaticCopy(club, pdfs=True, address="https://example.org/skat/")
    copy.update()
    reached, waiting = set(), {"index.html"}
    while waiting:
        reached |= waiting
        waiting = {link for path in waiting for link in links_of(path, copy.files[path])} - reached
    pages = {path for path in copy.files if path.endswith((".html", ".pdf")) and "/embed/" not in path}
    # Nothing leads to the seating of an event that has none yet.
    assert [path for path in pages - reached if "not seated yet" not in copy.text(path)] == []
    assert copy.stale() == set()
    (logo_path,) = (path for path in reached if "logo" in path)
    assert f'property="og:image" content="https://example.org/skat/{logo_path}"' in copy.text(
        "t/cup/index.html"
    )
    assert {"index.html", "t/cup/index.html", "s/2026/index.html"} <= copy.holding("Gut Blatt since 1921")


def test_each_change_of_mind_reaches_every_file(club, organiser, full):
    cup, year, copy = full.cup, full.year, StaticCopy(club)
    first, second = year.days
    copy.update()
    steps = [
        (lambda: edit(organiser, "Jürgen Müller", hidden=True), ["Jürgen"]),
        (lambda: erase(organiser, "Hannelore Schwarzenberger"), ["Hannelore"]),
        (lambda: edit(organiser, "Uta Ott", name="Uta Berg"), ["Uta Ott"]),
        (lambda: cup.do("hold-back", held_back=[1]), ["cup/lists/1-", "1287"]),
        (lambda: organiser.api("POST", "club/public-names/", {"short_names": True}), ["Hohenlohe"]),
        (lambda: first.do("settings", public=False), ["evening-1", "Evening 1"]),
        (lambda: second.do("delete", name="Evening 2"), ["evening-2", "Evening 2"]),
        (lambda: year.do("settings", public=False), ["s/2026", "Year 2026"]),
    ]
    for step, words in steps:
        assert copy.holding(*words), words
        step()
        copy.update()
        assert copy.holding(*words) == set()
        assert copy.stale() == set(), words


def test_the_stamps_follow_the_evening_and_the_season(club, organiser, full):
    cup, year, copy = full.cup, full.year, StaticCopy(club)
    copy.update()
    steps = [
        lambda: cup.deal(full.sheets[1], GRAND_WON, declarer=2),
        lambda: (
            cup.undo(cup.do("adjust", player=2, points=500, reason="Gift")) and year.do("add-table", name="B")
        ),
        lambda: year.do("take-out-evening", tournament="evening-1"),
        lambda: year.do("settings", name="The year"),
        lambda: organiser.api("POST", "club/settings/", {"name": "Herz Dame"}),
        lambda: year.days[1].do("finish"),
    ]
    for number, step in enumerate(steps):
        step()
        assert copy.update(), number
        assert copy.stale() == set(), number

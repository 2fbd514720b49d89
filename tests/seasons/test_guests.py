"""Who is a guest in which season, and which series the next evening gets."""

import pytest
from django.utils import timezone

from scorekeeper.clubs.models import Player
from tests.seasons.year import NAMES
from tests.support.days import Day
from tournaments.events.models import Tournament

MEMBERS, ALL = ["Cleo", "Bert", "Anna"], ["Dora", "Cleo", "Bert", "Anna"]


class Season:
    """Of one evening, which Dora wins, and a ranking without guests."""

    def __init__(self, organiser, slug, years_ago, month=1):
        self.organiser, self.route = organiser, f"seasons/{slug}/"
        organiser.api("POST", "club/new-season/", {"name": slug})
        self.do("add-table", name="Members", without_guests=True)
        date = f"{timezone.localdate().year - years_ago}-{month:02}-01"
        self.day = Day(organiser, NAMES, slug, series=1, date=date)
        self.day.totals(self.day.seat([[1, 2, 3, 4]])[0], 100, 200, 300, 400)
        self.do("add-evenings", tournaments=[slug])

    def do(self, action, **body):
        return self.organiser.api("POST", f"{self.route}{action}/", body)

    def ranked(self):
        table = self.organiser.api("GET", self.route)["tables"][1]
        return [line["player"].split()[0] for line in table["standings"]]


def dora():
    return Player.objects.get(name="Dora Dietz")


@pytest.fixture
def earlier(organiser):
    season = Season(organiser, "earlier", years_ago=1)
    season.do("guests", guests=[dora().pk])
    return season


@pytest.mark.parametrize("where", ["season", "record"])
def test_taking_a_guest_in_leaves_earlier_seasons_alone(earlier, organiser, where):
    running = Season(organiser, "running", years_ago=0)
    assert running.ranked() == MEMBERS
    if where == "season":
        step = running.do("guests", guests=[])
    else:
        step = organiser.api("POST", "club/edit-player/", {"player": dora().pk, "guest": False})
    assert (earlier.ranked(), running.ranked(), dora().guest) == (MEMBERS, ALL, False)
    running.day.undo(step)
    assert (earlier.ranked(), running.ranked()) == (MEMBERS, MEMBERS)


def test_last_year_stays_though_no_new_season_has_begun(earlier, organiser):
    organiser.api("POST", "club/edit-player/", {"player": dora().pk, "guest": False})
    assert earlier.ranked() == MEMBERS


def test_a_member_who_becomes_a_guest_keeps_their_place_in_the_spring(organiser):
    spring, autumn = Season(organiser, "spring", 0, month=3), Season(organiser, "autumn", 0, month=9)
    autumn.do("guests", guests=[dora().pk])
    assert (spring.ranked(), autumn.ranked()) == (ALL, MEMBERS)


def test_an_earlier_season_is_corrected_on_its_own(earlier, organiser):
    running = Season(organiser, "running", years_ago=0)
    earlier.do("guests", guests=[])
    assert (earlier.ranked(), running.ranked(), dora().guest) == (ALL, MEMBERS, True)


def test_merging_a_guest_into_a_member_leaves_earlier_seasons_alone(earlier, organiser):
    member = Player.objects.create(club=organiser.member.club, name="Dora D.")
    organiser.api("POST", "club/merge-players/", {"keep": member.pk, "double": dora().pk})
    assert earlier.ranked() == MEMBERS


def test_a_season_over_the_new_year_counts_a_new_member_from_its_start(earlier):
    date = str(timezone.localdate())
    answer = earlier.day.do("next-evening", date=date, members=["Dora Dietz"], seating="later")
    assert answer["message"] == "A member from now on: Dora Dietz."
    assert (earlier.ranked(), dora().guest) == (ALL, False)


def test_a_member_typed_under_guests_is_a_guest_and_the_page_says_so(organiser):
    last = Season(organiser, "running", years_ago=0).day
    form = {"name": "Two", "date": str(timezone.localdate()), "guests": "dora dietz", "seating": "later"}
    page = organiser.pages.post(f"{last.url}desk/next-evening/", form, follow=True).text
    assert "A guest from now on: Dora Dietz." in page
    assert dora().guest
    last.undo(organiser.api("GET", "tournaments/two/log/")[0])
    assert not dora().guest


def test_saving_the_same_guests_claims_no_change(earlier):
    assert earlier.do("guests", guests=[dora().pk])["step"] is None


@pytest.mark.parametrize(
    ("second_seated", "finished", "inherited"),
    [(False, True, 1), (False, False, 1), (True, True, 1), (True, False, 2)],
)
def test_the_next_evening_gets_only_the_series_that_were_played(day, second_seated, finished, inherited):
    for sheet in day.seat():
        day.totals(sheet, 1, 2, 3, 4)
    if second_seated:
        day.seat()
    if finished:
        day.do("finish", despite_open_tables=True)
    assert Tournament.objects.get(slug=day.do("next-evening")["slug"]).series.count() == inherited

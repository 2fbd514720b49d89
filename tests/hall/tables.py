"""Two tables of four that play one round, and the phones on them."""

from scorekeeper.sheets.models import Sheet
from tests.support.days import Day
from tests.support.people import Person

TABLES = [[1, 2, 3, 4], [5, 6, 7, 8]]
PASSED = {"passed": True}
PASSED_TAPS = {"declarer": "passed"}


def grand(declarer, **taps):
    """Worth 48, and 98 with the win."""
    return {"declarer": declarer, "contract": "grand", "matadors": 1, "won": "yes", **taps}


def short_day(organiser, **settings):
    day = Day(organiser, rules={"rounds": 1}, **settings)
    day.one, day.two = day.seat(TABLES)
    return day


def link_of(key):
    return f"/q/{Sheet.objects.get(key=key).link_key}/"


def phone_at(key):
    phone = Person()
    assert phone.pages.get(link_of(key)).url == f"/sheets/{key}/"
    return phone


def post(person, key, route, data=None, **options):
    return person.pages.post(f"/sheets/{key}/{route}/", data or {}, **options)


def play_out(day, key):
    for _deal in range(4 - len(deals_of(day, key))):
        day.deal(key, PASSED)


def deals_of(day, key):
    return day.sheet(key)["record"]["deals"]


def replaces(person, key, number):
    """What the page of a deal sends along, to say which deal it was showing."""
    return {"replaces": person.pages.get(f"/sheets/{key}/deals/{number}/").context["replaces"]}


def table_link(day, table=1):
    tables = day.organiser.api("GET", day.route + "hall/")["series"][-1]["tables"]
    return next(each["link"] for each in tables if each["number"] == table)

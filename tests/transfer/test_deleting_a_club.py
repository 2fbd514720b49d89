from django.contrib.auth.models import User

from scorekeeper.clubs.models import Club, Kind, Member, Operator, Role
from tests.support.days import Day
from tests.support.full_club import FullClub
from tests.support.people import Person
from tests.transfer.club_files import all_rows, delete
from tournaments.reports.models import Report
from tournaments.transfer.models import Upload


def test_all_that_is_its_own_goes_and_nothing_else(outsider, club):
    Day(outsider, 4, "theirs").seat()
    before = all_rows()
    del before["clubs.Club", club.pk]
    organiser = Person.of(club, "Olga", Role.ORGANISER)
    Person.of(club, "Dirk", Role.DESK)
    Member.objects.create(user=outsider.member.user, club=club, role=Role.DESK)
    FullClub(organiser)
    Day(organiser, 3, "mistake").do("delete", name="Winter Cup")
    Report.objects.create(club=club)
    Upload.objects.create(club=club)
    assert "Accounts: Olga, Dirk<" in organiser.page("/files/club/delete/")
    assert delete(organiser, "herz bube").status_code == 204
    assert all_rows() == before


def test_it_takes_the_clubs_name(organiser, day):
    before = all_rows()
    page = organiser.pages.post("/files/club/delete/", {"name": "yes"})
    assert page.status_code == 400
    assert "type its name: Herz Bube" in page.text
    assert page.text.index("/files/club/export/") < page.text.index("Delete for good")
    assert all_rows() == before


def test_a_laptops_operator_stays_and_gets_an_empty_club(organiser, desk_helper, day):
    Operator.objects.get_or_create(user=organiser.member.user)
    page = organiser.pages.post("/files/club/delete/", {"name": "Herz Bube"}, follow=True)
    assert "“Herz Bube” is deleted for good." in page.text
    role = User.objects.get().roles.get()
    assert (role.name, role.role, role.club.name, role.club.players.count()) == (
        "Olga",
        "organiser",
        "My club",
        0,
    )
    organiser.page("/files/")


def test_a_servers_operator_stays_without_a_club(organiser, outsider):
    Operator.objects.get_or_create(user=organiser.member.user)
    assert organiser.pages.post("/files/club/delete/", {"name": "Herz Bube"}, follow=True).status_code == 200
    assert (Operator.objects.get().user.roles.count(), Club.objects.get().name) == (0, "Pik Sieben")


def test_an_association_leaves_its_clubs(outsider, day, club):
    association = outsider.member.club
    Club.objects.filter(pk=association.pk).update(kind=Kind.ASSOCIATION)
    Club.objects.filter(pk=club.pk).update(association=association)
    page = outsider.pages.post("/files/club/delete/", {"name": "Pik Sieben"}, follow=True)
    assert "“Pik Sieben” is deleted for good." in page.text
    assert (Club.objects.get().association, len(day.points())) == (None, 8)

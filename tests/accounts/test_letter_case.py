import pytest
from django.contrib.auth.models import User

from scorekeeper.accounts.queries import account_named
from scorekeeper.clubs.models import Club
from scorekeeper.engines.errors import RuleError
from scorekeeper.organisations.services import account_create, organiser_find_or_make
from tests.leagues.league import Season
from tests.support.people import PASSWORD


@pytest.mark.parametrize(("name", "typed"), [("Özlem", "özlem"), ("İpek", "ipek"), ("Ирина", "ИРИНА")])
def test_a_name_is_one_account_in_any_letter_case(organiser, stranger, name, typed):
    user = account_create(name=name, password=PASSWORD)
    stranger.pages.post("/sign-in/", {"username": typed, "password": PASSWORD})
    assert stranger.pages.session["_auth_user_id"] == str(user.pk)
    assert organiser_find_or_make(name=typed).user == user
    with pytest.raises(RuleError):
        account_create(name=typed, password=PASSWORD)


def test_two_stored_accounts_that_differ_only_in_case_each_keep_their_name(db):
    upper, lower = (User.objects.create(username=name) for name in ("Özlem", "özlem"))
    assert [account_named(name) for name in ("Özlem", "özlem", "Ozlem")] == [upper, lower, None]


def test_a_club_finds_its_leagues_team_in_any_letter_case(organiser, outsider, stranger):
    association, club = organiser.member.club, outsider.member.club
    Club.objects.filter(pk=association.pk).update(kind="association")
    Club.objects.filter(pk=club.pk).update(association=association, name="Grüne Zehn")
    Season(organiser, 4).do_for("A", "edit-team", name="GRÜNE ZEHN II")
    assert "/l/north/" in stranger.page(f"/c/{club.slug}/")

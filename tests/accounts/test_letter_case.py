import pytest
from django.contrib.auth.models import User

from scorekeeper.accounts.queries import account_named
from scorekeeper.engines.errors import RuleError
from scorekeeper.organisations.services import account_create, organiser_find_or_make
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

import pytest

from scorekeeper.sheets.models import Seat, Sheet


@pytest.fixture
def sheet(db):
    sheet = Sheet.objects.create(game="skat")
    for number, (name, total) in enumerate([("Anna", 196), ("Ben", 33), ("<i>Cleo", -12)], 1):
        Seat.objects.create(sheet=sheet, number=number, guest=name, total=total)
    return sheet


def test_a_quarter_of_a_cent_at_a_table_without_a_club(sheet, stranger):
    # 3 × own − 217 gives 371, −118 and −253 points: 92.75, −29.5 and −63.25 cents.
    assert stranger.api("GET", f"sheets/{sheet.key}/settlement/?stake=1/4") == {
        "currency": "EUR",
        "gains": ["0.93", "-0.30", "-0.63"],
        "payments": [{"payer": 3, "payee": 1, "amount": "0.63"}, {"payer": 2, "payee": 1, "amount": "0.30"}],
    }
    assert "&lt;i&gt;Cleo pays Anna €0.63" in stranger.page(f"/sheets/{sheet.key}/settle/?stake=0,25")


def test_a_club_table_starts_with_the_clubs_currency(sheet, club, organiser, stranger):
    organiser.api("POST", "club/set-currency/", {"currency": "JPY"})
    Sheet.objects.update(club=club)
    assert '"JPY" selected' in stranger.page(f"/sheets/{sheet.key}/settle/")
    assert "Ben pays Anna ¥1,180" in stranger.page(f"/sheets/{sheet.key}/settle/?stake=10")


@pytest.mark.parametrize("stake", ["", "1/0", "-1", "much"])
def test_a_stake_that_is_none(sheet, stranger, stake):
    assert stranger.refusal("GET", f"sheets/{sheet.key}/settlement/?stake={stake}")["field"] == "stake"


def test_a_tournaments_table_is_not_settled_here(day, stranger):
    key = day.seat()[0]
    stranger.page(f"/sheets/{key}/settle/?stake=1", 404)
    assert stranger.refusal("GET", f"sheets/{key}/settlement/?stake=1", status=404)["code"] == "not-found"

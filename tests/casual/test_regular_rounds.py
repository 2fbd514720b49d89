from scorekeeper.sheets.models import Sheet
from tests.casual.tables import Table, grand
from tests.casual.test_tables import start
from tests.support.people import Person
from tests.transfer.club_files import bring, download


def totals(table):
    games = table.person.api("GET", f"casual/{table.key}/totals/")["games"]
    return {game["game"]: [tuple(each.values()) for each in game["regulars"]] for game in games}


def test_names_are_added_up_in_any_seat_and_each_game_on_its_own(stranger):
    first = Table(stranger, grand(1), grand(1), grand(2), rules={"preset": "plain", "rounds": 1})
    Table(stranger, grand(1), grand(3), players=["bernd", "Anke", "Dirk"], same_round_as=first.key)
    Table(stranger, {"order": [3, 1, 2]}, game="imohori", rules={}, same_round_as=first.key)
    Table(stranger, same_round_as=first.key)
    Table(stranger, grand(3))
    # Place, name, lists, lists won, total.
    assert totals(first) == {
        "skat": [(1, "bernd", 2, 0, 96), (1, "Anke", 2, 1, 96), (3, "Dirk", 1, 0, 48), (4, "Cleo", 1, 0, 0)],
        "imohori": [(1, "Cleo", 1, 0, 2), (2, "Anke", 1, 0, 1), (3, "Bernd", 1, 0, 0)],
    }


def test_playing_again_or_the_same_names_on_the_same_phone_stay_in_the_round(stranger):
    start(stranger, players=["A", "B", "C"])
    first = Sheet.objects.get()
    start(stranger, players=["c", "A", "B"])
    Person().pages.post(f"/casual/{first.key}/again/", {"game": "skat", "players": "A\nB\nD"})
    start(stranger, players=["A", "B", "E"])
    start(Person(), players=["A", "B", "C"])
    rounds = list(Sheet.objects.order_by("pk").values_list("regular_round", flat=True))
    assert rounds[0]
    assert rounds == [rounds[0]] * 3 + [None, None]


def test_a_list_is_put_into_a_round_and_taken_out(stranger):
    first, second = Table(stranger, grand(1)), Table(stranger, grand(1))
    second.do("change", same_round_as=first.key)
    first.do("change", same_round_as=second.key)
    second.do("change", note="The round stays.")
    assert totals(first)["skat"][0] == (1, "Anke", 2, 0, 96)
    second.do("change", same_round_as="")
    assert totals(first)["skat"][0] == (1, "Anke", 1, 0, 48)
    assert second.refused("change", same_round_as=first.sheet.link_key)["field"] == "same_round_as"


def test_one_lists_link_lets_nobody_write_on_the_others_or_past_replaced_links(stranger):
    first = Table(stranger, grand(1))
    second = Table(stranger, same_round_as=first.key)
    page = stranger.page(f"{first.url}totals/")
    assert second.sheet.link_key in page
    assert second.key not in page
    Sheet.objects.filter(key=second.key).update(first_key="replaced")
    assert second.sheet.link_key not in stranger.page(f"{first.url}totals/")


def test_a_clubs_file_carries_dates_notes_and_rounds_and_joins_no_round_of_others(organiser, outsider):
    first = Table(organiser, grand(1), date="2026-03-06", note="At Ute's")
    Table(organiser, grand(1), same_round_as=first.key).do("change", players=["Anke", "B", "C"])
    bring(outsider, download(organiser))
    one, two = outsider.member.club.sheets.order_by("pk")
    assert (str(one.date), one.note, two.names) == ("2026-03-06", "At Ute's", ["Anke", "B", "C"])
    assert one.regular_round == two.regular_round not in (None, first.sheet.regular_round)

from contextlib import suppress
from random import Random

import pytest

from scorekeeper.casual.services.changing import move_take_back, player_join, player_leave
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.records import score_record
from scorekeeper.sheets.services.lists import deal_enter, deal_take_back
from tests.casual.tables import NAMES, PASSED, Table, grand
from tests.sheets.entry.tables import submitted
from tournaments.people.services.typed_texts import TypedTexts


def change_form(table):
    return submitted(table.person.page(f"{table.url}change/")).dict() | {"players": "\n".join(NAMES)}


def company(table):
    return [row.position.present for row in score_record(table.sheet.record).rows]


def test_other_rules_and_names_are_stored_only_as_they_were_previewed(stranger):
    table = Table(stranger, grand(2), PASSED)
    form = change_form(table) | {"rules-skat-preset": "isko", "players": "Anke\nBerndt\nCleo"}
    preview = stranger.pages.post(f"{table.url}change/", form)
    assert "<del>Bernd</del> Berndt" in preview.text
    assert "<strong>98</strong>" in preview.text
    assert "The points change in deal no. 1." in preview.text
    assert (table.totals, table.sheet.names) == ([0, 48, 0], NAMES)
    table.play(grand(1))
    again = stranger.pages.post(f"{table.url}change/", form | {"seen": preview.context["seen"]})
    assert table.totals == [48, 48, 0]
    assert (
        stranger.pages.post(f"{table.url}change/", form | {"seen": again.context["seen"]}).status_code == 302
    )
    assert (table.totals, table.sheet.names[1]) == ([98, 98, 0], "Berndt")


def test_a_date_and_a_note_need_no_preview_and_show_on_the_list(stranger):
    table = Table(stranger, grand(2))
    form = change_form(table) | {"date": "2026-03-06", "note": "At <Ute's>"}
    stranger.pages.post(f"{table.url}change/", form)
    assert "2026 · At &lt;Ute&#x27;s&gt;" in stranger.page(f"/sheets/{table.sheet.link_key}/")
    assert (str(table.sheet.date), table.sheet.version) == ("2026-03-06", 1)


def test_rules_that_a_deal_breaks_are_refused_with_that_deal(stranger):
    table = Table(stranger, PASSED, grand(2, kontra=True), PASSED, PASSED)
    assert table.refused("change", rules={"preset": "isko"}, note="lost")["deal"] == 2
    assert table.refused("change", rules={"preset": "pub", "rounds": 1})["deal"] == 4
    assert table.refused("change", players=[*NAMES, "Dirk"])["field"] == "players"
    assert (table.sheet.rules, table.sheet.note) == ({"preset": "pub"}, "")


def test_one_more_round_opens_a_complete_list_and_a_programs_preview_stores_nothing(stranger):
    table = Table(stranger, PASSED, PASSED, PASSED, rules={"rounds": 1})
    assert not table.do("change", rules={"rounds": 2}, preview=True)["result"]["finished"]
    assert table.sheet.finished
    table.do("change", rules={"rounds": 2})
    assert (table.sheet.finished, table.sheet.length) == (False, 6)


def test_two_of_one_name_are_told_apart(stranger):
    table = Table(stranger, grand(1), players=["Hans", "Ute", "Hans"])
    stranger.page(table.url, status=302)
    for page in (f"/sheets/{table.key}/", "/casual/", f"{table.url}again/", f"{table.url}totals/"):
        assert "Hans (1)" in stranger.page(page)
        assert "Hans (3)" in stranger.page(page)


def test_a_newcomer_begins_with_the_next_round_and_a_leaver_keeps_their_total(stranger):
    table = Table(stranger, grand(2))
    response = stranger.pages.post(f"{table.url}players/", {"join": "", "name": "Dirk"}, follow=True)
    assert "Dirk plays from deal 4." in response.text
    table.play(PASSED, PASSED, grand(4))
    stranger.pages.post(f"{table.url}players/", {"leave": "", "seat": 2})
    table.play(grand(3))
    assert company(table) == [(1, 2, 3)] * 3 + [(1, 2, 3, 4), (1, 3, 4)]
    assert table.totals == [0, 48, 48, 48]
    assert "Anke\nCleo\nDirk<" in stranger.page(f"{table.url}again/")


def test_at_three_nobody_leaves_but_somebody_can_take_their_place_at_once(stranger):
    table = Table(stranger, grand(2))
    assert "Let somebody take their place" in table.refused("leave", seat=2)["message"]
    table.do("join", name="Dirk", in_place_of=2)
    table.play(grand(4))
    assert (company(table)[1], table.totals) == ((1, 3, 4), [0, 48, 0, 48])


def test_before_the_first_deal_only_the_names_change(stranger):
    table = Table(stranger)
    table.do("join", name="Dirk")
    table.do("leave", seat=1)
    table.do("join", name="Eva", in_place_of=2)
    assert (table.sheet.names, table.sheet.contents) == (["Bernd", "Eva", "Dirk"], {})


def test_a_leaver_brings_the_next_round_nearer_for_whoever_waits(stranger):
    table = Table(stranger, PASSED, players=[*NAMES, "Dirk"])
    table.do("join", name="Eva")
    table.do("leave", seat=4)
    table.play(PASSED, PASSED, PASSED)
    assert company(table)[1:] == [(1, 2, 3), (1, 2, 3), (1, 2, 3, 5)]


def test_a_refused_newcomer_gets_no_column(stranger):
    last_round = Table(stranger, PASSED, rules={"rounds": 1})
    assert last_round.refused("join", 409, name="Dirk")["code"] == "last-round"
    full = Table(stranger, PASSED, players=list("ABCDE"))
    assert stranger.pages.post(f"{full.url}players/", {"join": "", "name": "F"}).status_code == 400
    assert (last_round.sheet.names, full.sheet.names) == (NAMES, list("ABCDE"))


def test_a_move_is_taken_back_until_a_deal_follows_it(stranger):
    table = Table(stranger, PASSED)
    table.do("join", name="Dirk", in_place_of=1)
    stranger.pages.post(f"{table.url}players/take-back/")
    assert (table.sheet.names, table.sheet.contents) == (NAMES, {"deals": [PASSED]})
    table.do("join", name="Dirk")
    table.play(PASSED)
    stranger.pages.post(f"{table.url}players/take-back/")
    assert table.sheet.names == [*NAMES, "Dirk"]


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_comings_and_goings_leaves_a_list_that_cannot_go_on(stranger, seed):
    table, lot = Table(stranger, players=[*NAMES, "Dirk"]), Random(seed)
    for _turn in range(25):
        on = {"sheet": table.sheet, "actor": None}
        seat, played = lot.randint(1, len(table.sheet.names)), table.sheet.deals_played
        with suppress(RuleError):
            match lot.randrange(8):
                case 0 | 1:
                    player_join(**on, name="Guest", in_place_of=lot.choice([None, seat]))
                case 2 | 3:
                    player_leave(**on, seat=seat)
                case 4:
                    move_take_back(**on)
                case 5:
                    deal_take_back(**on, number=lot.randint(1, played or 1))
                case _:
                    deal_enter(**on, number=played + 1, deal=PASSED)
        record = table.sheet.record
        assert score_record(record | {"deals": record["deals"] + [PASSED] * 12}).upcoming


def test_the_link_for_reading_changes_nothing(stranger):
    table = Table(stranger, PASSED)
    url = f"/casual/{table.sheet.link_key}/"
    for step in ("change/", "players/", "players/take-back/"):
        assert stranger.pages.post(url + step, {"join": "", "name": "X"}).status_code == 403
    stranger.page(f"{url}totals/", status=403)
    stranger.refusal("POST", f"{url[1:]}join/", {"name": "X"}, 403)


def test_erasing_a_player_can_reword_a_note_that_names_them(organiser):
    table = Table(organiser, note="Anke Ott's birthday")
    TypedTexts(organiser.member.club).reword({(None, "Anke Ott's birthday"): "A birthday"}, decided=())
    assert table.sheet.note == "A birthday"

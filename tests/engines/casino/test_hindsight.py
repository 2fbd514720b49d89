from scorekeeper.engines.records import score_record
from tests.engines.casino.tables import STANDARD, begin, record, refusal, titles, turned_up, zone


def test_the_table_cards_come_first_and_no_card_falls_twice():
    play = begin(None).apply("1 turns H4")
    assert len(play.legal_moves()) == 51
    assert refusal(play.apply, "2 S4 takes H4").code == "table-first"
    assert refusal(play.apply, "1 turns H4").code == "card-twice"
    play = turned_up("H4 C3 CQ SQ").apply("2 S4 takes H4")
    assert refusal(play.apply, "1 S4 trails").code == "card-twice"


def test_what_the_table_can_see_is_refused_at_once():
    assert refusal(turned_up("H4 C3 CQ SQ").apply, "2 S7 trails").code == "must-not-trail"
    play = turned_up("H7 C7 S7 H4", STANDARD).apply("2 D7 trails")
    assert refusal(play.apply, "1 S3 builds 7 H4").code == "no-card-for-build"


def test_a_missed_capture_is_named_when_the_card_falls():
    moves = ["2 CK trails", "1 SK takes CK", "2 S7 takes H4 C3"]
    play = turned_up("H4 C3 CQ SQ").after(moves)
    breach = "At turn 1, Seat 2 trailed ♣K, although ♠7 could take ♥4, ♣3."
    assert str(play.prompt()).startswith(breach)
    assert play.legal_moves() == ("2 plays-on",)
    assert refusal(play.apply, "1 HQ takes CQ").code == "rule-broken"
    assert breach in titles(play.after(["2 plays-on", "1 HQ takes CQ"]))
    assert turned_up("H4 C3 CQ SQ", STANDARD).after(moves).turn == 1


def test_a_missed_build_is_named_when_both_cards_have_fallen():
    play = turned_up("H4 CQ SQ HQ").after(["2 S2 trails", "1 CK trails", "2 S6 takes H4 S2"])
    assert str(play.prompt()).startswith(
        "At turn 1, Seat 2 trailed ♠2, although ♠2 could build on ♥4 toward ♠6."
    )


def test_a_card_of_the_next_hand_was_not_held():
    kings = ["2 CK trails", "1 SK takes CK", "2 HK trails", "1 DK takes HK"]
    jacks = [move.replace("K", "J") for move in kings]
    assert turned_up("H4 C3 CQ SQ").after([*kings, *jacks, "2 S7 takes H4 C3"]).turn == 1


def test_a_build_without_a_card_is_named_at_the_end_of_the_hand():
    moves = [
        "2 S3 builds 7 H4",
        "1 D7 takes H4 S3",
        "2 CK trails",
        "1 SK trails",
        "2 HK trails",
        "1 DK trails",
    ]
    play = turned_up("H4 C2 CQ SQ", STANDARD).after(moves)
    assert str(play.apply("2 CJ trails").prompt()).startswith(
        "At turn 1, Seat 2 played ♠3 and left a build of 7 with no card in hand to take it."
    )
    assert play.apply("2 S7 trails").turn == 1


def test_a_builder_who_cannot_take_has_a_way_on():
    play = turned_up("H4 C2 CQ SQ", STANDARD).after(["2 S3 builds 7 H4", "1 DK trails"])
    assert refusal(play.apply, "2 S7 trails").code == "own-build-stands"
    play = play.apply("2 CJ trails")
    assert str(play.prompt()).startswith("At turn 3, Seat 2 trailed ♣J while their own build of 7 stood.")
    assert zone(play.apply("2 plays-on"), "Build of 7").cards == ("H4", "S3")


def test_a_broken_rule_that_the_table_let_stand_is_in_the_explanation():
    moves = [*(f"1 turns {card}" for card in ("H4", "C3", "CQ", "SQ")), "2 CK trails", "1 SK takes CK"]
    moves += ["2 S7 takes H4 C3", "2 plays-on"]
    play = begin(None).after(moves)
    while play.turn:
        moves.append(play.legal_moves()[0])
        play = play.apply(moves[-1])
    explanation = str(score_record(record({"moves": moves})).rows[0].scored.explanation)
    assert "The table let this stand: At turn 1, Seat 2 trailed ♣K" in explanation

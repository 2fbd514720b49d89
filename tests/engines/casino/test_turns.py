import pytest

from tests.engines.casino.tables import STANDARD, laid_out, refusal, titles, zone


def test_one_capture_takes_a_match_and_a_sum_and_is_offered_first():
    play = laid_out("H4 C3 D7 CQ", "S7 CJ SJ HJ")
    assert play.legal_moves() == ("2 S7 takes H4 C3 D7", "2 S7 takes H4 C3", "2 S7 takes D7")
    offer = play.offer(play.legal_moves()[1])
    assert (str(offer.label), offer.card, offer.seat) == ("takes ♥4, ♣3 with ♠7", "S7", 2)


def test_table_cards_may_be_named_in_any_order():
    play = laid_out("H4 C3 D7 CQ", "S7 CJ SJ HJ")
    assert play.apply("2 S7 takes D7 C3 H4") == play.apply("2 S7 takes H4 C3 D7")


def test_a_scoring_card_is_offered_before_its_equal():
    assert laid_out("HT DT CQ SQ", "ST CJ SJ HJ").legal_moves()[1] == "2 ST takes DT"


@pytest.mark.parametrize(
    ("rules", "taken", "sweeps"),
    [
        (None, "H4 C3 D7 S7", 1),
        (None, "H4 C3 D7", 1),
        (None, "H4 C3", 0),
        (STANDARD, "H4 C3 D7 S7", 1),
        (STANDARD, "H4 C3 D7", 0),
    ],
)
def test_sweeps(rules, taken, sweeps):
    play, move = laid_out("H4 C3 D7 S7", "C7 CJ SJ HJ", rules=rules), f"2 C7 takes {taken}"
    assert str(play.offer(move).label).endswith("a sweep") == bool(sweeps)
    pile = zone(play.apply(move), "Pile of Seat 2, with 1 sweep" if sweeps else "Pile of Seat 2")
    assert (pile.cards, pile.face_down) == (("C7",) * sweeps, len(taken.split()) + 1 - sweeps)


def test_an_empty_table_leaves_only_trailing():
    play = laid_out("H4 C3 D7 S7", "C7 CJ SJ HJ").apply("2 C7 takes H4 C3 D7 S7")
    assert play.legal_moves() == ("1 CK trails", "1 SK trails", "1 HK trails", "1 DK trails")


@pytest.mark.parametrize(
    ("hand", "chance"),
    [("CJ S7 SJ HJ", "♠7 could take ♥4, ♣3"), ("CJ S2 S6 HJ", "♠2 could build on ♥4 toward ♠6")],
)
def test_only_the_standard_preset_trails_at_will(hand, chance):
    error = refusal(laid_out("H4 C3 CQ SQ", hand).apply, "2 CJ trails")
    assert str(error) == f"♣J may be trailed only when nothing else is possible, and {chance}."
    assert (
        "CJ" in zone(laid_out("H4 C3 CQ SQ", hand, rules=STANDARD).apply("2 CJ trails"), "On the table").cards
    )


def with_build():
    """Seat 2 has built 7 and holds S7 and S2. Seat 1 is to play."""
    return laid_out("H4 C2 C5 CQ", "S3 S7 S2 HJ", "D2 D9 D7 HQ", STANDARD).apply("2 S3 builds 7 H4")


def test_anyone_takes_a_build_with_its_value():
    assert zone(with_build(), "Build of 7, by Seat 2").cards == ("H4", "S3")
    assert zone(with_build().apply("1 D7 takes H4 S3 C2 C5"), "On the table").cards == ("CQ",)


def test_a_raise_passes_the_build_on():
    assert str(with_build().offer("1 D2 builds 9 H4 S3").label) == "raises ♥4, ♠3 to 9 with ♦2"
    play = with_build().apply("1 D2 builds 9 H4 S3")
    assert "Build of 9, by Seat 1" in titles(play)
    assert "2 HJ trails" in play.legal_moves()


def test_a_multiple_build_cannot_be_raised():
    play = with_build().after(["1 HQ takes CQ", "2 S2 builds 7 H4 S3 C5"])
    assert zone(play, "Multiple build of 7, by Seat 2").cards == ("C5", "H4", "S3", "S2")
    assert refusal(play.apply, "1 D2 builds 9 H4 S3 C5 S2").code == "multiple-build"


def test_a_card_builds_on_its_own_rank():
    play = laid_out("H5 CQ SQ HQ", "S5 C5 CJ SJ").apply("2 S5 builds 5 H5")
    assert zone(play, "Multiple build of 5, by Seat 2").cards == ("H5", "S5")


@pytest.mark.parametrize(
    ("moves", "code", "named"),
    [
        (["1 D9 takes C2 C5"], "wrong-sum", "♦9"),
        (["1 D9 takes H4 S3 C2"], "build-value", "♦9"),
        (["1 D9 takes H4 C5"], "build-split", "♥4"),
        (["1 D9 takes CQ"], "court-by-rank", "♣Q"),
        (["1 HQ takes C2"], "court-by-rank", "♥Q"),
        (["1 D9 takes H9"], "not-on-table", "♥9"),
        (["1 D2 takes C2 C2"], "card-twice", "♣2"),
        (["1 S7 trails"], "not-in-hand", "♠7"),
        (["2 S7 takes H4 S3"], "out-of-turn", "Seat 1"),
        (["1 D2 builds 4 C2"], "no-card-for-build", "♦2"),
        (["1 D2 builds 9 C5"], "wrong-sum", "♦2"),
        (["1 D9 builds 11 C2"], "build-too-high", "♦9"),
        (["1 D2 builds 9 CQ"], "court-in-build", "♣Q"),
        (["1 D7 builds 9 H4 S3 C2"], "wrong-raise", "♦7"),
        (["1 HQ trails", "2 HJ trails"], "own-build-stands", "♥J"),
        (["1 HQ trails", "2 S7 takes C2 C5"], "build-abandoned", "♠7"),
        (["1 turns H9"], "table-dealt", "♥9"),
        (["1 plays-on"], "nothing-broken", "rule"),
        (["1 D9"], "bad-move", "D9"),
    ],
)
def test_refusals_name_the_card_and_the_rule(moves, code, named):
    error = refusal(with_build().after, moves)
    assert (error.code, error.field) == (code, f"moves.{len(moves)}")
    assert named in str(error)

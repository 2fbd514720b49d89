from random import Random

import pytest

from scorekeeper.engines.skat.contracts import CONTRACTS
from scorekeeper.engines.skat.pack import SKAT_PACK, count_points
from tests.engines.skat.lists import PUB, begin, refusal, scored

RULES = [
    None,
    {"preset": "plain"},
    PUB,
    {**PUB, "bonus": True, "bock_after": ["split", "lost-kontra", "grand-hand", "re"]},
    {**PUB, "bierlachs": True, "target": 301, "ramsch_cap": 100},
]
STOPS = {"resign", "give-up", "revoke"}
WORDS = [
    *SKAT_PACK,
    *CONTRACTS,
    *STOPS,
    *(f"{verb} {card}" for verb in ("discard", "skat") for card in SKAT_PACK),
    *(f"{verb} {number}" for verb in ("with", "without", "revoke", "pushes") for number in range(13)),
    *[
        "pass",
        "hold",
        "take",
        "hand",
        "plain",
        "schneider",
        "schwarz",
        "ouvert",
        "kontra",
        "re",
        "ramsch",
        "push",
        "leave",
    ],
    *["declare", "all-pass", "skip-bid", "17", "18", "19", "20", "48", "264", "265", "S2"],
]
ALL_MOVES = [f"{seat} {word}" for seat in range(7) for word in WORDS]


def pick(play, random):
    """Mostly low bids and few resignations, so that nulls and whole games come up."""
    legal = play.legal_moves()
    weights = []
    for move in legal:
        what = move.split()[1]
        weights.append(0.04 if what in STOPS else 100 / int(what) ** 2 if what.isdigit() else 1)
    return random.choices(legal, weights)[0]


def random_deal(play, random):
    """Each state with the move made in it, and the last with None."""
    for _move_number in range(200):
        if play.turn is None:
            yield play, None
            return
        move = pick(play, random)
        yield play, move
        play = play.apply(move)
    raise AssertionError("The play does not end.")


def check_state(play, random):
    legal = play.legal_moves()
    assert len(set(legal)) == len(legal)
    assert bool(legal) == (play.turn is not None)
    assert str(play.prompt())
    zones = play.zones()
    shown = [card for zone in zones for card in zone.cards]
    assert len(set(shown)) == len(shown)
    assert not zones or len(shown) + sum(zone.face_down for zone in zones) == 32
    for move in legal:
        play.apply(move)
        assert play.offer(move).move == move
    # Trying all the moves in every state would take minutes.
    others = ALL_MOVES if random.random() < 0.01 else random.sample(ALL_MOVES, 12)
    assert all(str(refusal(play.apply, move)) for move in others if move not in legal)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seats", [3, 4, 5])
@pytest.mark.parametrize("hands_known", [True, False])
def test_random_play_keeps_to_the_rules(rules, seats, hands_known):
    random = Random(f"{rules}{seats}")
    for _deal in range(4):
        start = {"seed": random.randrange(10**9)} if hands_known else None
        steps = list(random_deal(begin(start, seats=seats, rules=rules), random))
        for play, move in steps:
            check_state(play, random)
            assert move is None or str(play.offer(move).label)
        deal = {"start": start, "moves": [move for _play, move in steps[:-1]]}
        outcome = steps[-1][0].outcome()
        assert scored(deal, seats=seats, rules=rules) == scored(outcome, seats=seats, rules=rules)


def as_the_cards_fall(steps, rules):
    """Record a known deal without its hands, and answer each question truly."""
    end = steps[-1][0]
    outcome, skat = end.outcome(), end.zones()[-1].cards
    made = [move for _play, move in steps[:-1]]
    seat = outcome.get("declarer")
    if seat:
        said = ("take", "hand", *CONTRACTS, "plain", "schneider", "schwarz", "ouvert")
        opening = [
            f"{seat} declare",
            f"{seat} {outcome['bid']}",
            *(each for each in made if each[2:] in said),
        ]
    else:
        opening = (
            ["2 all-pass"] if "passed" in outcome else ["2 ramsch", f"2 pushes {outcome.get('pushes', 0)}"]
        )
    play = begin(rules=rules).after(opening)
    play = play.after(move for move in made if move[2:] in {*SKAT_PACK, *STOPS, "kontra", "re"})
    matadors = outcome.get("matadors") or 0
    for answer in (*(f"skat {card}" for card in skat), f"with {matadors}", f"without {-matadors}"):
        if f"{seat} {answer}" in play.legal_moves():
            play = play.apply(f"{seat} {answer}")
    return play


@pytest.mark.parametrize("rules", [None, PUB])
def test_known_hands_and_falling_cards_give_the_same_outcome(rules):
    random = Random(3)
    whole_games = 0
    for seed in range(150):
        steps = list(random_deal(begin({"seed": seed}, rules=rules), random))
        known, fallen = steps[-1][0].outcome(), as_the_cards_fall(steps, rules).outcome()
        # The card points are left out where the skat stayed unseen.
        assert fallen in (known, {name: value for name, value in known.items() if name != "card_points"})
        assert scored(fallen, rules=rules).points == scored(known, rules=rules).points
        cards = [(move[2:], play.apply(move)) for play, move in steps[:-1] if move[2:] in SKAT_PACK]
        if len(cards) == 30 and "declarer" in known:
            whole_games += 1
            assert fallen == known
            assert known["card_points"] + defenders_points(cards, known["declarer"]) == 120
    assert whole_games > 10


def defenders_points(cards, declarer):
    """The winner of a trick is who leads next; the last one's follows from the count of tricks."""
    tricks = [cards[first : first + 3] for first in range(0, 30, 3)]
    winners = [trick[-1][1].turn for trick in tricks[:-1]]
    declarer_took_last = cards[-1][1].outcome()["tricks"] > winners.count(declarer)
    winners.append(declarer if declarer_took_last else None)
    lost = [trick for trick, winner in zip(tricks, winners, strict=True) if winner != declarer]
    return count_points(card for trick in lost for card, _play in trick)

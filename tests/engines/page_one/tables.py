"""Records, deals and random play for the games that are played from known hands."""

from itertools import product

import pytest
from hypothesis import strategies as st

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.play import MAX_MOVES
from scorekeeper.engines.records import score_record

json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["SA", "H7", "JK", "pips", "off"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("2TAx"), inner, max_size=2),
    max_leaves=8,
)


def record(game, players, *deals, **rules):
    return {"game": game, "rules": rules, "players": list("ABCDEFGHI"[:players]), "deals": list(deals)}


def score(game, players, *deals, **rules):
    return score_record(record(game, players, *deals, **rules))


def paper(game, totals, rules=None, **more):
    lines = [{"total": total} for total in totals]
    return score_record(record(game, len(totals), **rules or {}) | {"totals": lines, **more})


def refusal(action, *args, **kwargs):
    with pytest.raises(RuleError) as caught:
        action(*args, **kwargs)
    return caught.value


def only_refuses(action, *args):
    """Whatever comes is taken, or refused in words."""
    try:
        action(*args)
    except RuleError as error:
        assert error.as_json()["message"]  # noqa: PT017


def begin(game, players, start, **rules):
    """Seat 1 deals, so seat 2 is first in playing order."""
    sheet = score(game, players, **rules)
    return sheet.game.start_play(start, sheet.upcoming, sheet.rules)


def deal(game, *hands, top=None, **rules):
    """Hands as "SA H2 …". With `top` the stock is known, and begins with those cards."""
    start = {"hands": [hand.split() for hand in hands]}
    if top is not None:
        sheet = score(game, len(hands), **rules)
        placed = " ".join([*hands, top]).split()
        start["stock"] = [
            *top.split(),
            *(card for card in sheet.game.pack(sheet.rules) if card not in placed),
        ]
    return begin(game, len(hands), start, **rules)


def after(play, moves):
    return play.after(moves.split(", "))


def hand(play, seat):
    return set(play.table.hands[seat])


def every_mix(**options):
    return [dict(zip(options, values, strict=True)) for values in product(*options.values())]


def play_at_random(game, players, rules, random, *, all_cards, other_moves, choose):
    """Play one deal, checking each position on the way, and score it from its record."""
    start = {"seed": random.randrange(10**9)}
    play = begin(game, players, start, **rules)
    if random.random() < 0.5:
        start = {"hands": [list(play.table.hands[seat]) for seat in range(1, players + 1)]}
        play = begin(game, players, start, **rules)
    sheet = score(game, players, **rules)
    pack = sorted(sheet.game.pack(sheet.rules))
    moves = []
    while True:
        legal = play.legal_moves()
        assert sorted(all_cards(play.table)) == pack
        assert len(set(legal)) == len(legal)
        assert bool(legal) == (play.turn is not None)
        if not legal or random.random() < 0.15:
            _check_position(play, legal, len(pack), other_moves(play, random))
        if not legal:
            break
        moves.append(choose(play, len(moves), random))
        assert len(moves) <= MAX_MOVES
        play = play.apply(moves[-1])
    result = score(game, players, {"start": start, "moves": moves}, **rules)
    assert result.totals == score(game, players, play.outcome(), **rules).totals
    return result, moves


def _check_position(play, legal, pack_size, other_moves):
    assert play.prompt().render()
    assert sum(len(zone.cards) + zone.face_down for zone in play.zones()) == pack_size
    assert all(zone.title.render() for zone in play.zones())
    offers = [play.offer(move) for move in legal]
    assert len({(offer.seat, offer.label.render()) for offer in offers}) == len(legal)
    assert all(offer.card or offer.group for offer in offers)
    for move in legal:
        assert play.apply(move) != play
    for move in set(other_moves).difference(legal):
        try:
            play.apply(move)
        except RuleError:
            continue
        pytest.fail(f"{move!r} was taken but not listed")

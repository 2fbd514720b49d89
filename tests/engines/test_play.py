"""What all play engines promise alike."""

from random import Random

import pytest

from scorekeeper.engines.dealing import Dealing
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.records import score_record
from tests.engines.page_one.tables import record


def upcoming(game, **more):
    return score_record(record(game, 4) | more)


def begin(game, start, **more):
    sheet = upcoming(game, **more)
    return sheet.game.start_play(start, sheet.upcoming, sheet.rules)


@pytest.mark.parametrize(
    ("game", "start"), [*((game, {"seed": 3}) for game in GAMES), ("skat", None), ("casino", None)]
)
def test_a_tapped_card_gives_its_listed_moves_or_the_reason_why_it_has_none(game, start):
    play, random, pack = begin(game, start), Random(5), GAMES[game].pack(upcoming(game).rules)
    for _move in range(25):
        legal = play.legal_moves()
        for card in random.sample(pack, 4):
            listed = [move for move in legal if play.offer(move).card == card]
            if game == "seven-bridge":
                melds = [move for move in legal if move.split()[1] == "meld" and card in move.split()]
                claims = [move for move in legal if move.split()[1] in ("claim", "pass")]
                listed += claims if (card,) == play.zones()[0].cards and claims else melds
            if listed:
                assert play.ways(card) == listed
            else:
                with pytest.raises(RuleError):
                    play.ways(card)
        if play.turn is not None:
            play = play.apply(random.choice(legal))


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_that_is_typed_in_is_a_start(game):
    sheet = upcoming(game)
    empty = dealing = Dealing(
        sheet.game.packets(sheet.upcoming, sheet.rules), sheet.game.pack(sheet.rules), 1
    )
    while dealing.turn:
        dealing = dealing.apply(dealing.legal_moves()[-1])
    start = dealing.outcome()
    hand = next(zone for zone in begin(game, start).zones() if zone.seat == 2)
    assert set(hand.cards) == set(sheet.game.pack(sheet.rules)[-sheet.game.hand_size(sheet.rules) :])
    assert empty.after(empty.moves_for(start)) == dealing


@pytest.mark.parametrize("game", ["page-one", "imohori", "only-one", "seven-bridge", "casino"])
def test_play_goes_round_as_the_table_sits(game):
    play = begin(game, {"seed": 3}, changes=[{"deal": 1, "order": [1, 4, 3, 2]}])
    if "4 leads" in play.legal_moves():
        play = play.apply("4 leads")
    turns = []
    while len(turns) < 4:
        turns += [play.turn] if play.turn not in turns[-1:] else []
        play = play.apply([move for move in play.legal_moves() if "claim" not in move][-1])
    assert turns == [4, 3, 2, 1]


def test_skat_is_bid_as_the_table_sits():
    play = begin("skat", {"seed": 3}, changes=[{"deal": 1, "order": [1, 4, 3, 2]}])
    assert str(play.prompt()) == "Does Seat 3 bid to Seat 4?"

"""A deal in progress, in the words and zones that a page shows."""

from collections.abc import Iterator

from scorekeeper.engines.cards import CardName, card_names
from scorekeeper.engines.casino.notation import Action, Verb
from scorekeeper.engines.casino.rules import Side, side_name
from scorekeeper.engines.casino.state import TURNS, State
from scorekeeper.engines.casino.table import TURNED_UP, Piece, cards_of
from scorekeeper.engines.hands import hand_title
from scorekeeper.engines.phrases import Seat, Text, joined, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Move, Offer, Zone


def prompt(state: State) -> Text:
    if state.turn is None:
        return _ending(state)
    if state.halted_by:
        advice = _("If a card was entered wrongly, undo back to it. Otherwise play on, and the turn stands.")
        return joined([*(breach.text for breach in state.halted_by), advice], " ")
    if state.turning_up:
        return _(
            "Which four cards did %(dealer)s turn up? Enter card %(number)s of %(all)s.",
            dealer=Seat(state.turn),
            number=len(state.table) + 1,
            all=TURNED_UP,
        )
    question = _(
        "Turn %(number)s of %(all)s: which card does %(player)s play?",
        number=len(state.played) + 1,
        all=TURNS,
        player=Seat(state.turn),
    )
    if not state.played or len(state.played) % state.turns_a_hand:
        return question
    dealer = Seat(state.position.dealer)
    if state.stock_size:
        return joined([_("%(dealer)s deals four more cards each.", dealer=dealer), question], " ")
    return joined([_("%(dealer)s deals the last cards.", dealer=dealer), question], " ")


def _ending(state: State) -> Text:
    rest = state.captures[-1]
    if not rest.cards:
        return _("The deal is over.")
    return _(
        "The deal is over. %(player)s gets what was left on the table: %(cards)s.",
        player=Seat(rest.seat),
        cards=card_names(rest.cards),
    )


def zones(state: State) -> tuple[Zone, ...]:
    piles = [_pile(state, side) for side in state.rules.sides(state.position)]
    notes = [Zone(breach.text) for breach in state.let_stand]
    if len(state.played) == TURNS:
        return (*piles, *_hands_played(state), *notes)
    loose = cards_of(piece for piece in state.table if not piece.is_build)
    builds = [Zone(_build_title(piece), piece.cards) for piece in state.table if piece.is_build]
    stock = Zone(_("Stock"), face_down=state.stock_size + (TURNED_UP - len(loose)) * state.turning_up)
    return (Zone(_("On the table"), loose), *builds, *_hands(state), *piles, stock, *notes)


def _build_title(build: Piece) -> Text:
    if build.is_multiple:
        title = _("Multiple build of %(value)s", value=build.value)
    else:
        title = _("Build of %(value)s", value=build.value)
    return _("%(build)s, by %(player)s", build=title, player=Seat(build.owner)) if build.owner else title


def _hands(state: State) -> Iterator[Zone]:
    for seat in state.position.playing:
        hand, title = state.hand(seat), hand_title(seat)
        yield (
            Zone(title, hand.cards, seat=seat) if hand.known else Zone(title, face_down=hand.size, seat=seat)
        )


def _hands_played(state: State) -> Iterator[Zone]:
    for seat in state.position.playing:
        for number, cards in enumerate(state.hands_played(seat), 1):
            yield Zone(_("Hand %(number)s of %(player)s", number=number, player=Seat(seat)), cards, seat=seat)


def _pile(state: State, side: Side) -> Zone:
    cards, sweeps = state.pile(side), state.sweeps(side)
    title = _("Pile of %(side)s", side=side_name(side))
    if sweeps:
        title = ngettext(
            "Pile of %(side)s, with %(count)s sweep",
            "Pile of %(side)s, with %(count)s sweeps",
            len(sweeps),
            side=side_name(side),
        )
    shown = cards if len(state.played) == TURNS else sweeps
    return Zone(title, shown, face_down=len(cards) - len(shown), seat=side[0])


def offer(state: State, move: Move, action: Action) -> Offer:
    if action.verb is Verb.PLAYS_ON:
        return Offer(move, action.seat, _("plays on"), group=_("A rule was broken"))
    card, cards = CardName(action.card), card_names(action.using)
    if action.verb is Verb.TURNS:
        return Offer(move, action.seat, _("turns up %(card)s", card=card), action.card)
    if action.verb is Verb.TRAILS:
        group, label = _("Trail"), _trail_label(state, action)
    elif action.verb is Verb.BUILDS:
        group, label = _("Build of %(value)s", value=action.value), _build_label(state, action)
    elif state.is_sweep(action):
        group, label = _("Capture"), _("takes %(cards)s with %(card)s: a sweep", cards=cards, card=card)
    else:
        group, label = _("Capture"), _("takes %(cards)s with %(card)s", cards=cards, card=card)
    return Offer(move, action.seat, label, action.card, group)


def _trail_label(state: State, action: Action) -> Text:
    if any(piece.owner == action.seat for piece in state.table):
        return _("lays %(card)s on the table, which their own build forbids", card=CardName(action.card))
    return _("lays %(card)s on the table", card=CardName(action.card))


def _build_label(state: State, action: Action) -> Text:
    card, cards = CardName(action.card), card_names(action.using)
    builds = (piece for piece in state.table if piece.is_build and piece.cards[0] in action.using)
    if any(build.value != action.value for build in builds):
        return _("raises %(cards)s to %(value)s with %(card)s", cards=cards, value=action.value, card=card)
    return _("builds %(value)s with %(card)s on %(cards)s", value=action.value, card=card, cards=cards)

"""Scoring a table record. Pages, API, commands and reports all come through `score_record`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, not_playing
from scorekeeper.engines.game import Game
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.options import Rules
from scorekeeper.engines.paper import SIZES_AS_WRITTEN, PaperList, Tally, read_as_written
from scorekeeper.engines.phrases import Seat, Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Play
from scorekeeper.engines.results import Result, Row
from scorekeeper.engines.rotation import MAX_DEALS, Company, Rotation

_RECORD_LABELS = {
    "game": _("Game"),
    "rules": _("Rules"),
    "players": _("Players"),
    "deals": _("Deals"),
    "changes": _("Players joining and leaving"),
    "closed": _("Closed early"),
    "totals": _("Totals"),
    "passed": _("Passed deals"),
    "to_check": _("To check"),
    "as_written": _("Taken as written"),
}
_SHARED_DEAL_LABELS = {"dealer": _("Dealer"), "start": _("The cards dealt"), "moves": _("Moves")}


def score_record(raw: object, *, next_dealer: int | None = None) -> Result:
    """Score a whole record, or raise the RuleError of its first fault.

    `next_dealer` gives the upcoming deal to another seat than the rotation would.

    >>> deal = {"declarer": 2, "contract": "grand", "matadors": 2, "card_points": 74}
    >>> score_record({"game": "skat", "players": ["A", "B", "C", "D"], "deals": [deal]}).totals
    [0, 122, 0, 0]
    """
    fields = Fields(raw, _RECORD_LABELS)
    game = GAMES[fields.choice("game", GAMES)]
    rules = game.read_rules(fields.values.get("rules"))
    fields.required("players")
    players = fields.items("players")
    if not all(isinstance(name, str) for name in players):
        raise RuleError("bad-name", _("Players must be a list of names."), "players")
    sizes = SIZES_AS_WRITTEN if fields.flag("as_written") else game.player_counts(rules)
    rotation = Rotation.read(fields.items("changes"), len(players), sizes)
    if "totals" in fields:
        return _score_paper(fields, game, rules, rotation)
    fields.refuse(
        {"passed", "to_check", "as_written"},
        "needs-totals",
        _("This belongs to a list of totals from paper."),
    )
    return _score_deals(
        fields.items("deals"), game, rules, rotation, next_dealer, closed=fields.flag("closed")
    )


def players_of(raw: object) -> Sequence[str]:
    """The names to use in messages about a record, however damaged it is."""
    players = raw.get("players") if isinstance(raw, Mapping) else None
    return players if isinstance(players, list) and all(isinstance(name, str) for name in players) else ()


def _score_deals(
    deals: Sequence[object],
    game: Game[Any],
    rules: Rules,
    rotation: Rotation,
    next_dealer: int | None,
    *,
    closed: bool,
) -> Result:
    length = rotation.length(rules.rounds)
    labels = {**game.deal_fields, **_SHARED_DEAL_LABELS}
    companies = rotation.companies()
    rows: list[Row] = []

    def over() -> bool:
        return len(rows) == length or bool(rows and game.reached_target(rows[-1].totals, rules))

    for number, raw in enumerate(deals, 1):
        try:
            if over():
                raise RuleError("list-over", _("The list ended with deal %(last)s.", last=number - 1))
            if number > MAX_DEALS:
                raise RuleError("too-long", _("A list can have %(limit)s deals at most.", limit=MAX_DEALS))
            fields = Fields(raw, labels)
            dealer = fields.optional_number("dealer", 1, rotation.seats)
            position = _position(game, rows, next(companies), rotation.seats, dealer)
            rows.append(_row(fields, game, rules, position, rows[-1].totals if rows else None))
        except RuleError as error:
            error.deal = number
            raise
    upcoming = (
        None if closed or over() else _position(game, rows, next(companies), rotation.seats, next_dealer)
    )
    return Result(
        game=game,
        rules=rules,
        rows=tuple(rows),
        tallies=_tallies(rows, rotation.seats),
        upcoming=upcoming,
        length=length,
    )


def _position(
    game: Game[Any], rows: Sequence[Row], company: Company, seats: int, dealer: int | None
) -> Position:
    if dealer is None:
        dealer = company.next_dealer(rows[-1].position.dealer if rows else None)
    elif dealer not in company.present:
        raise not_playing(dealer, "dealer")
    return Position(
        number=len(rows) + 1,
        round=company.round,
        seats=seats,
        present=company.present,
        dealer=dealer,
        playing=game.playing(company.present_after(dealer)),
        previous=rows[-1].scored if rows else None,
    )


def _row(
    fields: Fields, game: Game[Any], rules: Rules, position: Position, before: Sequence[int] | None
) -> Row:
    breaches: Sequence[Text] = ()
    if "moves" in fields or "start" in fields:
        play = game.start_deal(fields.values, position, rules).after(fields.items("moves"))
        fields, breaches = _with_outcome(fields, play), play.breaches()
    scored = game.score_deal(fields, position, rules)
    if breaches:
        text = _(
            "%(explanation)s. The table let this stand: %(breaches)s",
            explanation=scored.explanation,
            breaches=joined(breaches, " "),
        )
        scored = replace(scored, explanation=text)
    if not game.counts_games and (scored.won or scored.lost):
        scored = replace(scored, won=(), lost=())
    totals = tuple(map(sum, zip(before, scored.points, strict=True))) if before else scored.points
    return Row(position, fields.values, scored, totals)


def _with_outcome(fields: Fields, play: Play) -> Fields:
    """What the moves come to. The record may add what cards cannot show, such as kontra, but not differ."""
    if play.turn is not None:
        text = _("The deal is not over: it is the turn of %(player)s.", player=Seat(play.turn))
        raise RuleError("unfinished", text, "moves")
    outcome = play.outcome()
    for name in fields.values.keys() & outcome.keys():
        if fields.values[name] != outcome[name]:
            text = _("%(label)s: this differs from the cards as they were played.", label=fields.labels[name])
            raise RuleError("differs-from-moves", text, name)
    return Fields({**fields.values, **outcome}, fields.labels)


def _tallies(rows: Sequence[Row], seats: int) -> tuple[Tally, ...]:
    won = Counter(seat for row in rows for seat in row.scored.won)
    lost = Counter(seat for row in rows for seat in row.scored.lost)
    game_points = [row.scored.game_points for row in rows]
    return tuple(
        Tally(
            total=rows[-1].totals[seat - 1] if rows else 0,
            won=won[seat],
            lost=lost[seat],
            game_points=sum([points[seat - 1] for points in game_points]),
        )
        for seat in range(1, seats + 1)
    )


def _score_paper(fields: Fields, game: Game[Any], rules: Rules, rotation: Rotation) -> Result:
    if fields.items("deals"):
        raise RuleError("deals-and-totals", _("A list has either deals or totals, not both."), "totals")
    paper = PaperList(rotation.seats, rotation.length(rules.rounds), fields.flag("closed"), rotation.steady)
    tallies = tuple(
        read_as_written(fields, paper) if fields.flag("as_written") else game.read_paper(fields, paper, rules)
    )
    if not fields.flag("to_check"):
        for seat, tally in enumerate(tallies, 1):
            if tally.mismatch:
                raise RuleError("total-differs", mismatch_text(seat, tally), f"totals.{seat}.total")
    return Result(
        game=game, rules=rules, rows=(), tallies=tallies, upcoming=None, length=paper.length, from_paper=True
    )


def mismatch_text(seat: int, tally: Tally) -> Text:
    assert tally.mismatch
    if tally.mismatch.written == tally.total:
        # The fault lies in the totals together, not in this one.
        return tally.mismatch.likely_slip
    return _(
        "%(player)s: the list says %(written)s, but the figures make %(total)s. %(slip)s",
        player=Seat(seat),
        written=tally.mismatch.written,
        total=tally.total,
        slip=tally.mismatch.likely_slip,
    )

"""How the play went: the card points, the tricks and what the table noted, held against each other."""

from dataclasses import dataclass

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.skat.contracts import LEVELS, Contract, Level

ALL_POINTS = 120
ALL_TRICKS = 10
POINTS_TO_WIN = 61
SCHNEIDER_POINTS = 30
# Two aces: all that a declarer without a trick can own.
RICHEST_SKAT = 22
SIDES = ("declarer", "defenders")
# A deal's flag: a declarer who resigns has lost, and the defenders' fault brings no level for the bid.
PLAIN_FORFEIT = "plain_forfeit"


@dataclass(frozen=True, slots=True)
class Outcome:
    """`ahead`: the declarer has 61 or more, or no trick in a null. `level` is what the side ahead reached."""

    ahead: bool
    level: Level = Level.SIMPLE
    card_points: int | None = None

    def fulfils(self, contract: Contract) -> bool:
        return self.ahead and self.level >= contract.announced

    def counted_level(self, contract: Contract) -> Level:
        """A failed announcement counts its own level, and being schneider oneself then adds nothing."""
        if contract.announced and not self.fulfils(contract):
            return contract.announced
        return self.level

    def overbid(self, contract: Contract) -> bool:
        return contract.value(self.counted_level(contract)) < (contract.bid or 0)


def check_pile(points: int, field: str) -> None:
    if points in (1, ALL_POINTS - 1):
        text = _("%(points)s card points cannot happen: no card is worth 1.", points=points)
        raise RuleError("impossible-points", text, field)


def read_outcome(fields: Fields, contract: Contract) -> Outcome:
    points = _read_card_points(fields)
    tricks = fields.optional_number("tricks", 0, ALL_TRICKS)
    won = fields.optional_flag("won")
    if points is not None:
        _check_tricks(points, tricks)
    resigned = fields.optional_choice("resigned", SIDES)
    points_are_no_help = fields.flag(PLAIN_FORFEIT) or contract.is_null or contract.announced is Level.SCHWARZ
    thrown_away = resigned == "declarer" and points_are_no_help
    if thrown_away and won:
        raise _contradiction(_("A declarer who resigns this game has lost."), "won")
    if thrown_away or (resigned == "declarer" and won is None and points is None):
        won = False
    if contract.is_null:
        return Outcome(False, card_points=points) if thrown_away else _null_outcome(points, tricks, won)
    noted = LEVELS.get(fields.optional_choice("level", LEVELS) or "")
    # To note a game as won is to say that its announcement was made.
    implied = noted or (contract.announced if won else Level.SIMPLE)
    if points is not None:
        outcome = _from_points(points, tricks, schwarz_noted=implied is Level.SCHWARZ)
    elif tricks in (0, ALL_TRICKS):
        outcome = Outcome(tricks == ALL_TRICKS, Level.SCHWARZ)
    elif won is None:
        raise RuleError("missing", _("Won or lost? Say which, or give the card points."), "won")
    elif implied is Level.SCHWARZ and tricks is not None:
        raise _contradiction(_("With %(tricks)s tricks nobody is schwarz.", tricks=tricks), "tricks")
    else:
        outcome = Outcome(won, implied)
    if thrown_away and outcome.ahead:
        outcome = Outcome(False, card_points=points)
    if resigned == "declarer" and outcome.ahead and outcome.level is Level.SCHWARZ:
        raise _contradiction(_("A declarer who resigns leaves a trick to the defenders."), "resigned")
    _check_notes(outcome, contract, won, noted)
    took_all_points = points == ALL_POINTS or (outcome.ahead and outcome.level is Level.SCHWARZ)
    if took_all_points and contract.matadors < 0 and not resigned and "revoked" not in fields:
        text = _('A game "without" cannot take all 120: the top jack takes a trick for the defenders.')
        raise RuleError("all-points-without", text, "matadors")
    return outcome


def _contradiction(text: Text, field: str) -> RuleError:
    return RuleError("contradiction", text, field)


def _read_card_points(fields: Fields) -> int | None:
    declarer = fields.optional_number("card_points", 0, ALL_POINTS)
    defenders = fields.optional_number("defender_points", 0, ALL_POINTS)
    if declarer is not None and defenders is not None and declarer + defenders != ALL_POINTS:
        text = _(
            "%(declarer)s + %(defenders)s makes %(sum)s; the cards hold 120.",
            declarer=declarer,
            defenders=defenders,
            sum=declarer + defenders,
        )
        raise RuleError("not-120", text, "defender_points")
    if declarer is not None:
        check_pile(declarer, "card_points")
        return declarer
    if defenders is not None:
        check_pile(defenders, "defender_points")
        return ALL_POINTS - defenders
    return None


def _null_outcome(points: int | None, tricks: int | None, won: bool | None) -> Outcome:
    if tricks is None:
        if won is None:
            raise RuleError("missing", _("Won or lost? A null needs that, or the tricks."), "won")
        return Outcome(won, card_points=points)
    if won is not None and won != (tricks == 0):
        raise _contradiction(_("A null is won with no trick, and lost with any."), "won")
    return Outcome(tricks == 0, card_points=points)


def _check_tricks(points: int, tricks: int | None) -> None:
    if tricks == ALL_TRICKS and points != ALL_POINTS:
        raise _contradiction(
            _("All ten tricks hold 120 card points, not %(points)s.", points=points), "tricks"
        )
    if tricks == 0 and points > RICHEST_SKAT:
        text = _("With no trick the declarer has only the skat: 22 at most, not %(points)s.", points=points)
        raise _contradiction(text, "tricks")


def _from_points(points: int, tricks: int | None, *, schwarz_noted: bool) -> Outcome:
    could_be_schwarz = points == ALL_POINTS or points <= RICHEST_SKAT
    if tricks in (0, ALL_TRICKS) or (schwarz_noted and tricks is None and could_be_schwarz):
        level = Level.SCHWARZ
    elif min(points, ALL_POINTS - points) <= SCHNEIDER_POINTS:
        level = Level.SCHNEIDER
    else:
        level = Level.SIMPLE
    return Outcome(points >= POINTS_TO_WIN, level, points)


def _check_notes(outcome: Outcome, contract: Contract, won: bool | None, noted: Level | None) -> None:
    if won is None and noted is None:
        return
    count: Text = _("these tricks")
    if outcome.card_points is not None:
        count = _("%(points)s card points", points=outcome.card_points)
    if noted is not None and noted is not outcome.level:
        texts = {
            Level.SIMPLE: _("With %(count)s nobody is schneider or schwarz.", count=count),
            Level.SCHNEIDER: _("With %(count)s the game is schneider, but not schwarz.", count=count),
            Level.SCHWARZ: _("A side without a trick is schwarz, not just schneider."),
        }
        raise _contradiction(texts[outcome.level], "level")
    if won and not outcome.fulfils(contract):
        if outcome.ahead:
            raise _contradiction(_("The announcement was not made, so the game is not won."), "won")
        raise _contradiction(_("With %(count)s the game is not won: it takes 61.", count=count), "won")
    # An overbid game may be noted either way: its cards were won, and the game is lost.
    if won is False and outcome.fulfils(contract) and not outcome.overbid(contract):
        raise _contradiction(_("With %(count)s the game is won, not lost.", count=count), "won")

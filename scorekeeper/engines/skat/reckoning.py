"""When the play has stopped: from the tricks to the deal that the scorer takes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scorekeeper.engines.phrases import Seat, Text, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.skat.contracts import Level
from scorekeeper.engines.skat.course import Course, Trick, points_in
from scorekeeper.engines.skat.forfeits import within_reach
from scorekeeper.engines.skat.outcomes import ALL_POINTS, ALL_TRICKS, POINTS_TO_WIN, SCHNEIDER_POINTS
from scorekeeper.engines.skat.pack import HAND_SIZE, SKAT_SIZE, count_points
from scorekeeper.engines.skat.table import Cards

Deal = dict[str, object]

_POINTS_FOR_SCHNEIDER = ALL_POINTS - SCHNEIDER_POINTS


@dataclass(frozen=True, slots=True)
class Stop:
    """What stopped the play, if the cards did not. To give up counts as a revoke does."""

    resigned: str | None = None
    gave_up: bool = False
    revoked: int | None = None
    revoke_trick: int | None = None

    @property
    def forfeits(self) -> bool:
        """Whether the game goes to the other side with no count of the cards."""
        return self.gave_up or self.revoked is not None

    def fields(self) -> Deal:
        return {"resigned": self.resigned, "revoked": self.revoked, "revoke_trick": self.revoke_trick}


def verdict(course: Course, stop: Stop, skat_points: int) -> Deal:
    """The outcome of a declared game, apart from the card points."""
    contract = course.terms.contract
    own, theirs = _tricks_by_side(course, stop)
    if stop.gave_up and stop.resigned == "declarer":
        return {"won": False}
    if stop.forfeits:
        return _after_forfeit(course, stop, points_in(own) + skat_points, points_in(theirs))
    if stop.resigned == "defenders":
        return {"tricks": 0 if contract.is_null else ALL_TRICKS - len(theirs)}
    if stop.resigned:
        return _after_throwing_in(course, len(own), points_in(own) + skat_points)
    return {"tricks": len(own)} if course.complete else {"tricks": len(own), "won": False}


def _tricks_by_side(course: Course, stop: Stop) -> tuple[list[Trick], list[Trick]]:
    """The declarer's and the defenders'. From a revoke on, none counts."""
    tricks = course.tricks[: stop.revoke_trick - 1] if stop.revoke_trick else course.tricks
    declarer = course.terms.declarer
    return [each for each in tricks if each.winner == declarer], [
        each for each in tricks if each.winner != declarer
    ]


def _points_needed(course: Course) -> int:
    return _POINTS_FOR_SCHNEIDER if course.terms.contract.announced else POINTS_TO_WIN


def _after_throwing_in(course: Course, tricks: int, points: int) -> Deal:
    """The declarer keeps the points taken so far, and the other tricks are the defenders'."""
    contract = course.terms.contract
    lost_anyway = contract.is_null or contract.announced is Level.SCHWARZ or course.terms.table.plain_forfeit
    won = not lost_anyway and points >= _points_needed(course)
    losers_points = ALL_POINTS - points if won else points
    schneider = tricks and not contract.announced and losers_points <= SCHNEIDER_POINTS
    return {"tricks": tricks, "won": won, "level": "schneider" if schneider else None}


def _after_forfeit(course: Course, stop: Stop, own: int, theirs: int) -> Deal:
    contract = course.terms.contract
    won = stop.revoked != course.terms.declarer
    if contract.is_null or contract.announced is Level.SCHWARZ:
        return {"won": won}
    needed = _points_needed(course)
    if own >= needed or ALL_POINTS - theirs < needed:
        won = own >= needed
    schneider = not contract.announced and max(own, theirs) >= _POINTS_FOR_SCHNEIDER
    return {"won": won, "level": "schneider" if schneider else None}


def _level_is_missed(course: Course, stop: Stop, matadors: int) -> bool:
    """Whether the level that the bid or the announcement needs was out of reach when the play stopped."""
    contract = replace(course.terms.contract, matadors=matadors)
    own, theirs = ([card for trick in side for card in trick.cards] for side in _tricks_by_side(course, stop))
    return not within_reach(contract.level_needed() or Level.SIMPLE, contract, own, theirs)


def _card_points(course: Course, stop: Stop, skat: Cards) -> int | None:
    own, theirs = _tricks_by_side(course, stop)
    if stop.forfeits:
        return None
    if stop.resigned == "defenders" and not course.terms.contract.is_null:
        return ALL_POINTS - points_in(theirs)
    return points_in(own) + count_points(skat) if skat else None


def possible_matadors(course: Course, skat: Cards) -> list[int]:
    """Each count that fits the cards seen: one if all are known, and just 0 in a null."""
    declarer, ranking, table = course.terms.declarer, course.ranking, course.terms.table
    if declarer is None or not ranking.trumps:
        return [0]
    own = {*(table.hand(declarer) or course.played_by(declarer)), *skat}
    room = HAND_SIZE + SKAT_SIZE - len(own)
    if not room:
        return [ranking.matadors(own)]
    theirs = set(course.played) - own
    return [
        matadors
        for matadors, held, lacked in _matador_runs(ranking.trumps)
        if not (held & theirs or lacked & own) and len(held - own) <= room
        if len(lacked | theirs) <= 2 * HAND_SIZE
    ]


def _matador_runs(trumps: Cards) -> Iterator[tuple[int, set[str], set[str]]]:
    """Each count, with the trumps that the declarer must hold for it and those that the defenders must."""
    runs = [(set(trumps[:run]), set(trumps[run : run + 1])) for run in range(1, len(trumps) + 1)]
    yield from ((len(run), run, gap) for run, gap in runs)
    yield from ((-len(run), gap, run) for run, gap in runs)


def game_deal(course: Course, stop: Stop, skat: Cards, matadors: int) -> Deal:
    """`skat` is empty if it was not seen and makes no difference.

    What did not happen is stated as false or null, so that a record cannot add it to its moves.
    """
    terms, contract = course.terms, course.terms.contract
    deal: Deal = {
        "declarer": terms.declarer,
        "contract": contract.kind,
        "matadors": matadors or None,
        "hand": contract.hand,
        "announced": contract.announced.name.lower() if contract.announced else None,
        "ouvert": contract.ouvert,
    }
    known = {
        "bid": contract.bid,
        "card_points": _card_points(course, stop, skat),
        "kontra": terms.kontra or None,
        "re": terms.re or None,
    }
    deal |= {name: value for name, value in known.items() if value is not None}
    deal |= verdict(course, stop, count_points(skat or least_and_most(course)[0]))
    if stop.forfeits and not terms.table.plain_forfeit and _level_is_missed(course, stop, matadors):
        deal["won"] = False
    return deal | stop.fields()


def least_and_most(course: Course) -> tuple[Cards, Cards]:
    """The poorest and the richest skat that the unseen cards allow."""
    unseen = sorted(course.unplayed(), key=lambda card: count_points([card]))
    return tuple(unseen[:SKAT_SIZE]), tuple(unseen[-SKAT_SIZE:])


def ramsch_deal(course: Course, stop: Stop) -> Deal:
    """The skat goes with the last trick. Who revokes takes all the points."""
    table = course.terms.table
    piles = {seat: [trick for trick in course.tricks if trick.winner == seat] for seat in table.playing}
    taker = stop.revoked or course.tricks[-1].winner
    if not stop.revoked and len(piles[taker]) == ALL_TRICKS:
        return {"contract": "ramsch", "durchmarsch": taker}
    taken = {seat: 0 if stop.revoked else points_in(pile) for seat, pile in piles.items()}
    taken[taker] += ALL_POINTS - sum(taken.values())
    return {
        "contract": "ramsch",
        "taken": [taken.get(seat) for seat in range(1, table.seats + 1)],
        "jungfrau": [seat for seat, pile in piles.items() if not pile and not stop.revoked],
        "pushes": course.terms.pushes,
        **stop.fields(),
    }


def summary(course: Course, stop: Stop, deal: Deal) -> Text:
    declarer = course.terms.declarer
    if stop.revoked:
        return _(
            "The deal is over: %(player)s revoked in trick %(number)s.",
            player=Seat(stop.revoked),
            number=stop.revoke_trick,
        )
    if declarer is None:
        return _("The ramsch is over. The skat goes to %(player)s.", player=Seat(course.tricks[-1].winner))
    if stop.resigned == "defenders":
        return _("The deal is over: the defenders resigned.")
    if stop.resigned:
        return _("The deal is over: %(player)s resigned.", player=Seat(declarer))
    tricks = sum(trick.winner == declarer for trick in course.tricks)
    if course.terms.contract.is_null:
        if tricks:
            return _("The null is lost: %(player)s took a trick.", player=Seat(declarer))
        return _("The null is won: %(player)s took no trick.", player=Seat(declarer))
    if not course.complete:
        return _("The game is lost: schwarz was announced, and the defenders took a trick.")
    return ngettext(
        "The deal is over: %(player)s has %(count)s trick and %(points)s card points, with the skat.",
        "The deal is over: %(player)s has %(count)s tricks and %(points)s card points, with the skat.",
        tricks,
        player=Seat(declarer),
        points=deal["card_points"],
    )

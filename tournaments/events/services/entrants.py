"""Who takes part."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.base.names import name_key
from scorekeeper.clubs.models import Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import ENGLISH, Text, Wording, joined, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.matching import Match, Person, Register, numbers_differ
from scorekeeper.people.services import players_store
from tournaments.events.models import MAX_ENTRANTS, Attendance, Entrant, Tournament
from tournaments.events.services.players import players_made_by, players_only_named, start_number_taken
from tournaments.events.services.rows import fresh
from tournaments.events.signals import entrant_removing

_NAMES_IN_LOG = 5


@dataclass(frozen=True)
class Newcomer(Person):
    # Another person than the entrant who has this name.
    namesake: bool = False
    start_number: int | None = None


class EnteredAlready(Conflict):
    """The API's answer names the player who is meant: none, if the name only stands twice in the request."""

    def __init__(self, text: Text, entrant: Entrant | None) -> None:
        super().__init__("entered-already", text, "namesake")
        self.entrant = entrant

    def as_json(self, wording: Wording = ENGLISH) -> dict[str, object]:
        player = self.entrant and {
            "id": self.entrant.player_id,
            "name": self.entrant.name,
            "club": self.entrant.player.home_club,
            "start_number": self.entrant.start_number,
        }
        return super().as_json(wording) | {"player": player}


def entrants_enter(
    *,
    tournament: Tournament,
    actor: Member | None,
    newcomers: Sequence[Newcomer],
    present: bool = True,
    match_known: bool = True,
) -> tuple[Step, Sequence[Entrant]]:
    """Whoever is plainly one of the club's players is that player. Any other is a new one."""
    with journal(tournament, actor) as log:
        entered = {each.player: each for each in tournament.entrants.select_related("player")}
        matches = Register.of(tournament.club_id).match_apart(newcomers, by_name=match_known, but_for=entered)
        _refuse_entered(entered, newcomers, matches)
        players = players_store(log, matches).values()
        attendance = Attendance.PRESENT if present else Attendance.EXPECTED
        chosen = {player: each.start_number for player, each in zip(players, newcomers, strict=True)}
        entrants = log.create_all(entrants_lacking(tournament, players, attendance, chosen=chosen))
        numbers = [each.start_number for each in entrants]
        first = numbers[0]
        if len(entrants) == 1:
            text = _("%(name)s is entered with start number %(number)s.", name=entrants[0].name, number=first)
        elif numbers != list(range(first, first + len(numbers))):
            text = _("%(count)s players are entered, with their start numbers.", count=len(entrants))
        else:
            text = _(
                "%(count)s players are entered, with start numbers %(first)s to %(last)s.",
                count=len(entrants),
                first=first,
                last=numbers[-1],
            )
        return log.step(text), entrants


def _refuse_entered(
    entered: Mapping[Player, Entrant], newcomers: Sequence[Newcomer], matches: Sequence[Match]
) -> None:
    """A pass number tells namesakes apart. Without one, the caller must say that it is another person."""
    here = Register(entered)
    meant: dict[Entrant, None] = {}
    listed: dict[str, list[Newcomer]] = defaultdict(list)
    repeated = []
    for newcomer, match in zip(newcomers, matches, strict=True):
        if match.number_is_taken and match.is_open and match.remark:
            raise Conflict("pass-number-taken", match.remark, "pass_number")
        is_told_apart = newcomer.namesake or bool(
            newcomer.pass_number and match.player and match.player.pass_number
        )
        earlier = listed[name_key(newcomer.name)]
        alike = [each for each in here.called(newcomer.name) if not numbers_differ(newcomer, each)]
        if player := here.holder(newcomer.pass_number) or (alike[0] if alike and not is_told_apart else None):
            meant[entered[player]] = None
        elif match.number_is_taken or not (
            is_told_apart or all(numbers_differ(newcomer, each) for each in earlier)
        ):
            repeated.append(newcomer.name)
        earlier.append(newcomer)
    faults = []
    if meant:
        labels = joined(entrant.label for entrant in meant)
        faults.append(
            ngettext(
                "%(names)s is entered already.", "%(names)s are entered already.", len(meant), names=labels
            )
        )
    if repeated:
        faults.append(_("More than once in this list: %(names)s.", names=joined(repeated, "; ")))
    if faults:
        raise EnteredAlready(joined(faults, " "), next(iter(meant), None))


def entrants_lacking(
    tournament: Tournament,
    players: Iterable[Player],
    attendance: Attendance = Attendance.PRESENT,
    *,
    chosen: Mapping[Player, int | None] | None = None,
    limit: int = MAX_ENTRANTS,
    field: str | None = None,
) -> Sequence[Entrant]:
    """Unsaved rows for those not entered yet. A refusal names `field`.

    Whoever has no `chosen` start number gets the next after the highest: a gap may be a card that is sold.
    """
    holders = dict(tournament.entrants.values_list("start_number", "player"))
    entered = set(holders.values())
    newcomers = [player for player in dict.fromkeys(players) if player.pk not in entered]
    if newcomers and len(entered) + len(newcomers) > limit:
        raise RuleError("too-many-players", _("A tournament can have %(limit)s players.", limit=limit), field)
    numbers = {player: number for player in newcomers if (number := (chosen or {}).get(player))}
    for player, number in numbers.items():
        if holders.setdefault(number, player.pk) != player.pk:
            raise start_number_taken(number, Player.objects.get(pk=holders[number]), field)
    following = count(max(holders, default=0) + 1)
    return [
        Entrant(
            tournament=tournament,
            player=player,
            start_number=numbers.get(player) or next(following),
            attendance=attendance,
        )
        for player in newcomers
    ]


def names_in_doubt(tournament: Tournament, entered: Iterable[Entrant]) -> list[str]:
    """Those that another entrant has too, or that got a new record though the club knew the name."""
    here = Counter(map(name_key, tournament.entrants.values_list("player__name", flat=True)))
    in_club = Counter(map(name_key, tournament.club.players.values_list("name", flat=True)))
    made = players_made_by(tournament)
    doubtful = {
        name_key(each.name): each.name
        for each in entered
        if (in_club if each.player_id in made else here)[name_key(each.name)] > 1
    }
    return list(doubtful.values())


def entrants_check_in(*, tournament: Tournament, actor: Member, entrants: Sequence[Entrant]) -> Step | None:
    """Also for a leaver who is back."""
    with journal(tournament, actor) as log:
        arrivals = [entrant for entrant in map(fresh, entrants) if not entrant.present]
        for entrant in arrivals:
            log.update(entrant, attendance=Attendance.PRESENT)
        if len(arrivals) > _NAMES_IN_LOG:
            return log.step(_("%(count)s players are checked in.", count=len(arrivals)))
        names = joined(entrant.label for entrant in arrivals)
        text = ngettext("%(names)s is checked in.", "%(names)s are checked in.", len(arrivals), names=names)
        return log.step(text) if arrivals else None


def entrant_remove(*, tournament: Tournament, actor: Member, entrant: Entrant) -> Step:
    """For a name that was entered by mistake."""
    with journal(tournament, actor) as log:
        entrant = fresh(entrant)
        if entrant.seats.exists() or entrant.byes.exists():
            text = _(
                "%(player)s has been seated. Let them leave, or merge them with their double.",
                player=entrant.label,
            )
            raise Conflict("seated", text, "player")
        entrant_removing.send(Entrant, log=log, entrant=entrant)
        for membership in entrant.memberships.all():
            log.mention(_("“%(team)s” has one player fewer.", team=membership.team.name))
        for adjustment in entrant.adjustments.all():
            log.mention(
                _("Lifted for %(player)s: %(reason)s", player=entrant.label, reason=adjustment.reason)
            )
        for row in (*entrant.memberships.all(), *entrant.adjustments.all(), entrant):
            log.delete(row)
        player = entrant.player
        if not (player.entrants.exists() or player.seats.exists()) and player.pk in players_only_named(
            tournament
        ):
            log.delete(player)
        return log.step(_("%(player)s is removed.", player=entrant.label))

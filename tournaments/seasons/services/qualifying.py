"""Entering the best n of a ranking or of another event."""

from collections.abc import Sequence

from django.utils.translation import gettext

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import NAME_LENGTH, Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined, ngettext
from scorekeeper.people.queries.matching import Register
from tournaments.events.models import Attendance, Tournament
from tournaments.events.services.entrants import entrants_lacking
from tournaments.seasons.queries.qualifying import Qualifier, Source, ranked_in, source_name
from tournaments.seasons.queries.ranking_lists import uuid_elsewhere


def best_enter(
    *, tournament: Tournament, actor: Member, source: Source, count: int, with_level: bool
) -> Step:
    """They are expected, and checked in when they come. `with_level` adds those level with the last."""
    ranked, name = ranked_in(source, tournament.club_id), source_name(source)
    if not ranked:
        raise RuleError("no-results", _("“%(name)s” has no results yet.", name=name), "source")
    best = ranked[:count]
    level = [each for each in ranked[count:] if each.figure == best[-1].figure]
    with journal(tournament, actor) as log:
        players = _own_records(log, best + level if with_level else best, name)
        entrants = log.create_all(entrants_lacking(tournament, players, Attendance.EXPECTED, field="count"))
        if not entrants:
            raise RuleError("entered-already", _("All of them are entered already."), "count")
        if level and not with_level:
            names = joined(each.shown.name for each in level)
            log.mention(
                _("Level with the last of them, and left out by the tie-break: %(names)s.", names=names)
            )
        return log.step(
            ngettext(
                "%(count)s player is entered from “%(name)s”.",
                "%(count)s players are entered from “%(name)s”.",
                len(entrants),
                name=name,
            )
        )


def _own_records(log: Journal, qualifiers: Sequence[Qualifier], source: str) -> list[Player]:
    """Somebody of another organisation gets a record with only what the public reads of them."""
    register, players = Register.of(log.club_id), []
    for each in qualifiers:
        player = _known(register, each.records, log.club_id)
        if player is None:
            first, name = each.records[0], each.shown.name
            if first.hidden:
                name = gettext("Place %(rank)s of %(name)s") % {"rank": each.rank, "name": source}
                log.mention(_("Place %(rank)s has a hidden name. Ask their club who it is.", rank=each.rank))
            player = Player(
                club_id=log.club_id,
                uuid=uuid_elsewhere(first),
                name=name[:NAME_LENGTH],
                home_club=each.shown.home_club or ("" if first.hidden else first.club.name),
                reading=each.shown.reading,
                hidden=first.hidden,
            )
            log.create(player)
        if not player.erased:
            players.append(player)
    return players


def _known(register: Register, records: Sequence[Player], club_id: int) -> Player | None:
    """Never by name. A hidden player's pass number would tell who they are."""
    found = [each for each in records if each.club_id == club_id] or [
        player
        for each in records
        for player in (
            None if each.hidden else register.holder(each.pass_number) or register.with_uuid(each.uuid),
            register.with_uuid(uuid_elsewhere(each)),
        )
        if player
    ]
    return found[0] if found else None

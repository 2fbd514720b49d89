"""A player's details, and how names are shown in public."""

from typing import Any

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import NAME_LENGTH, Member, Player
from scorekeeper.engines.phrases import gettext as _
from tournaments.models import Team
from tournaments.services.rows import fresh


def player_edit(*, actor: Member, player: Player, **details: Any) -> Step:
    with journal(actor.club, actor) as log:
        player = fresh(player)
        old_name = player.name
        log.update(player, **details)
        _rename_teams(log, player, old_name)
        return log.step(_("The details of %(player)s are changed.", player=player.name))


def _rename_teams(log: Journal, player: Player, old_name: str) -> None:
    """A team that is called after its members would otherwise keep a name that nothing hides."""
    for team in Team.objects.filter(memberships__entrant__player=player).distinct():
        members = [player.name if name == old_name else name for name in team.name.split(" / ")]
        name = " / ".join(members)[:NAME_LENGTH]
        if not Team.objects.filter(tournament=team.tournament_id, kind=team.kind, name=name).exists():
            log.update(team, name=name)


def names_shorten(*, actor: Member, short_names: bool) -> Step:
    with journal(actor.club, actor) as log:
        log.update(fresh(actor.club), short_names=short_names)
        return log.step(
            _("Names are shortened in public.") if short_names else _("Names are shown in full in public.")
        )

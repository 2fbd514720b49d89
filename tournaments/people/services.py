"""How names are shown in public."""

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Member
from scorekeeper.engines.phrases import gettext as _
from tournaments.services.rows import fresh


def names_shorten(*, actor: Member, short_names: bool) -> Step:
    with journal(actor.club, actor) as log:
        log.update(fresh(actor.club), short_names=short_names)
        return log.step(
            _("Names are shortened in public.") if short_names else _("Names are shown in full in public.")
        )

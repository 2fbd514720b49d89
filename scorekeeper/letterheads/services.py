"""Changing a club's logo and wording."""

from typing import IO

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.pictures import read_picture
from scorekeeper.clubs.models import Member
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.letterheads.models import Letterhead
from scorekeeper.letterheads.validators import LOGO_SIDE


def wording_set(*, actor: Member, **wordings: str) -> Step | None:
    with journal(actor.club, actor) as log:
        # Made past the journal, so that an undo never takes the row away with a logo in it.
        letterhead, _made = Letterhead.objects.get_or_create(club=actor.club)
        log.update(letterhead, **wordings)
        return log.step_if_changed(_("The club's wording is changed."))


def logo_set(*, actor: Member, file: IO[bytes] | None) -> Step:
    """Without a file, the logo is removed. The log keeps no pictures, so this cannot be undone."""
    logo = read_picture(file, longest_side=LOGO_SIDE, field="logo").content if file else b""
    with journal(actor.club, actor) as log:
        letterhead, _made = Letterhead.objects.get_or_create(club=actor.club)
        letterhead.logo = logo
        letterhead.save()
        return log.step(_("The club's logo is changed.") if file else _("The club's logo is removed."))

"""Replacing a link, and a captain's word on the result."""

from uuid import uuid4

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.captains.models import Assent, LinkSalt
from tournaments.captains.queries.verdicts import result_digest
from tournaments.leagues.models import Match, Side, Verdict
from tournaments.leagues.queries.matches import match_result


def link_replace(*, match: Match, actor: Member, side: Side | None) -> Step:
    """No undo brings the old one back, since somebody else may hold it."""
    with journal(match.tournament, actor, even_if_finished=True) as log:
        LinkSalt.objects.update_or_create(match=match, side=side, defaults={"salt": uuid4()})
        if side:
            return log.step(_("%(team)s has a new link. The old one has ended.", team=side.squad.name))
        return log.step(_("The host has a new link. The old one has ended."))


def verdict_give(*, side: Side, verdict: str, note: str, seen: str) -> Step:
    """`seen` is the digest of the result that the captain's page showed.

    Only they can change their word, so it cannot be undone.
    """
    with journal(side.match.tournament, None, even_if_finished=True) as log:
        side.match.refresh_from_db(fields=["confirmed"])
        if side.match.confirmed:
            raise Conflict("confirmed", _("The league's manager has just confirmed the match."))
        if verdict == Verdict.OBJECTED:
            if not note:
                raise RuleError("no-note", _("Say what is wrong, so that the manager can check it."), "note")
            text = _("%(team)s objects to the result.", team=side.squad.name)
        else:
            result = match_result(side.match, internal=True)
            if not result.is_complete:
                raise Conflict("lists-out", _("You can agree once all lists are in."))
            if result_digest(result) != seen:
                raise Conflict("result-changed", _("The result has just changed. Look at it again."))
            Assent.objects.update_or_create(side=side, defaults={"result": seen})
            text = _("%(team)s agrees to the result.", team=side.squad.name)
        Side.objects.filter(pk=side.pk).update(verdict=verdict, note=note)
        return log.step(text)

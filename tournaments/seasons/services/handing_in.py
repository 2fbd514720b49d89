"""A club hands its events in to its association's ranking list, which may leave some out."""

from collections.abc import Sequence

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined
from tournaments.events.models import Tournament
from tournaments.seasons.models import MAX_EVENINGS, HandIn, Season


def events_hand_in(*, actor: Member, season: Season, tournaments: Sequence[Tournament]) -> Step | None:
    with journal(actor.club, actor) as log:
        there = set(season.hand_ins.values_list("tournament", flat=True))
        new = [each for each in tournaments if each.pk not in there]
        if len(there) + len(new) > MAX_EVENINGS:
            text = _("A season can have %(limit)s evenings.", limit=MAX_EVENINGS)
            raise RuleError("too-many-evenings", text, "tournaments")
        log.create_all([HandIn(season=season, tournament=each) for each in new])
        names = joined(each.name for each in new)
        return log.step_if_changed(
            _("Handed in to “%(season)s”: %(names)s.", season=season.name, names=names)
        )


def events_take_back(*, actor: Member, hand_ins: Sequence[HandIn]) -> Step | None:
    with journal(actor.club, actor) as log:
        for hand_in in HandIn.objects.filter(pk__in=[each.pk for each in hand_ins]):
            log.delete(hand_in)
        names = joined(dict.fromkeys(each.tournament.name for each in hand_ins))
        return log.step_if_changed(_("Taken back from the ranking list: %(names)s.", names=names))


def events_leave_out(
    *, actor: Member, season: Season, offered: Sequence[HandIn], left_out: Sequence[HandIn]
) -> Step | None:
    """The others of those `offered` count."""
    with journal(season.club, actor) as log:
        for hand_in in season.hand_ins.filter(pk__in=[each.pk for each in offered]):
            log.update(hand_in, left_out=hand_in in left_out)
        return log.step_if_changed(_("Which events count in “%(season)s” is changed.", season=season.name))

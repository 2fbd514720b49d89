"""Taking imported results back. They are too many to note row by row, so their step notes the series."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.audit.journal import Journal, overtaken
from scorekeeper.audit.models import Step
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Sheet
from tournaments.deleted.services import tournament_rows_delete
from tournaments.events.models import Tournament
from tournaments.events.services.later_work import builds_on_it
from tournaments.seasons.models import Evening, HandIn


def imported_note(own_step: Step, series_ids: Sequence[int] | None) -> dict[str, Any]:
    """`own_step` is in the tournament's log. Without `series_ids`, the import has made the tournament."""
    return {"imported": own_step.pk, "series": series_ids}


def results_take_back(*, log: Journal, step: Step, later: Sequence[Step], **_signal: object) -> bool:
    notes = {change["imported"]: change["series"] for change in step.changes if "imported" in change}
    # A tournament that has been deleted for good has taken its step along.
    own_steps = list(Step.objects.filter(club=step.club_id, pk__in=notes))
    events = {each.event_id for each in own_steps}
    for each in reversed(later):
        if each.event_id in events:
            raise builds_on_it(each)
    made = {each.event_id for each in own_steps if notes[each.pk] is None}
    if any(model.objects.filter(tournament__in=made).exists() for model in (Evening, HandIn)):
        raise overtaken()
    for each in own_steps:
        if each.event_id not in made:
            Sheet.objects.filter(event=each.event_id, table__series__in=notes[each.pk]).delete()
            Journal(log.club_id, each.event, log.actor).step(_("Undone: %(step)s", step=each.text), each)
    for tournament in Tournament.with_deleted.filter(pk__in=made):
        tournament_rows_delete(tournament)
    return bool(notes)

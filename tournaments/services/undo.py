"""Taking any step of the log back. An undo is a step too, so it can be undone in turn."""

from collections.abc import Sequence
from typing import Any

from django.apps import apps
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, connection
from django.db.models import Exists, F, OuterRef
from django.utils.translation import gettext

from scorekeeper.audit.journal import Journal, journal, overtaken, stamp_all_events
from scorekeeper.audit.models import Step
from scorekeeper.clubs.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.changes import Change
from scorekeeper.sheets.ledger import append, rescore
from scorekeeper.sheets.models import Entry, EntryKind, Seat, Sheet
from tournaments.models import Bye, Entrant, Membership, Series, Table

Changes = Sequence[dict[str, Any]]


def step_undo(*, actor: Member, step: Step) -> Step:
    """A desk helper can undo results, and their own steps."""
    rows = [change for change in reversed(step.changes) if "model" in change]
    lists = [change for change in reversed(step.changes) if "sheet" in change]
    directs = any({"closes_after", "changes"} & each["change"].get("after", {}).keys() for each in lists)
    if (rows or directs) and not actor.is_organiser and step.author != actor.name:
        raise PermissionDenied(gettext("Only an organiser can undo this."))
    with journal(step.event or step.club, actor, even_if_finished=step.even_if_finished) as log:
        if not step.can_undo:
            raise Conflict("cannot-undo", _("This step cannot be undone."))
        if Step.objects.filter(undoes=step).exists():
            raise Conflict("undone", _("This step has been undone already."))
        if _has_results_since(step) or _its_rows_were_changed(step):
            raise overtaken()
        try:
            _revert(log, rows, lists)
        except (IntegrityError, Sheet.DoesNotExist) as error:
            raise Conflict("cannot-undo", _("This step cannot be undone.")) from error
        except RuleError as error:
            raise error if isinstance(error, Conflict) else overtaken() from error
        stamp_all_events(step.club_id)
        return log.step(_words(step), undoes=step)


def _has_results_since(step: Step) -> bool:
    """Results stand by seat, so changing the seats back would give later ones to somebody else."""
    sheets = [sheet for sheet in _sheets_of(step.changes) if sheet.has_results]
    return Entry.objects.filter(sheet__in=sheets, created__gt=step.created).exists()


def _its_rows_were_changed(step: Step) -> bool:
    """Deleting a row that this step made would silently take later steps' work with it."""
    made = {
        (each["model"], each["pk"]) for each in step.changes if "model" in each and each["before"] is None
    }
    standing: dict[int, bool] = {}
    for later in (
        Step.objects.filter(club=step.club_id, event=step.event_id, pk__gt=step.pk).order_by("pk")
        if made
        else ()
    ):
        # A later step and its undo cancel out.
        if standing.pop(later.undoes_id or 0, None) is None:
            standing[later.pk] = any((each.get("model"), each.get("pk")) in made for each in later.changes)
    return any(standing.values())


def _words(step: Step) -> Text:
    undoing = True
    while step.undoes:
        step, undoing = step.undoes, not undoing
    return _("Undone: %(step)s", step=step.text) if undoing else _("Done again: %(step)s", step=step.text)


def _revert(log: Journal, rows: Changes, lists: Changes) -> None:
    """Rows go first, because a list is scored with the seats that it has."""
    for change in rows:
        log.revert(change)
    # Foreign keys are otherwise checked only at the commit, too late for a plain answer.
    connection.check_constraints(sorted({apps.get_model(change["model"])._meta.db_table for change in rows}))
    for change in lists:
        sheet = Sheet.objects.get(pk=change["sheet"])
        reversal = Change(**change["change"]).reversed()
        append(sheet, EntryKind.UNDO, reversal, actor=log.actor, log=log, deal_number=change["deal"])
    for sheet in _sheets_of(log.changes):
        if [seat.number for seat in sheet.seat_list] != list(range(1, len(sheet.seat_list) + 1)):
            raise overtaken()
        rescore(sheet)
    for series in Series.objects.filter(
        pk__in=[each["pk"] for each in rows if each["model"] == "tournaments.series"]
    ):
        if any(rules != series.rules for rules in series.tables.values_list("sheet__rules", flat=True)):
            raise overtaken()
    if rows and not _hangs_together(log.club_id):
        raise overtaken()


def _sheets_of(changes: Changes) -> list[Sheet]:
    seats = [change for change in changes if change.get("model") == "sheets.seat"]
    sheets = {change["pk"] for change in changes if change.get("model") == "sheets.sheet"}
    sheets |= {change["before"]["sheet_id"] for change in seats if change["after"] is None}
    sheets |= set(
        Seat.objects.filter(pk__in=[change["pk"] for change in seats]).values_list("sheet", flat=True)
    )
    return list(Sheet.objects.filter(pk__in=sheets))


def _hangs_together(club_id: int) -> bool:
    """What no constraint can see: a step taken back out of turn must leave a day that could have happened."""
    series = Series.objects.filter(tournament__club=club_id)
    before = Series.objects.filter(tournament=OuterRef("tournament"), number=OuterRef("number") - 1)
    seats = Seat.objects.filter(sheet__event__club=club_id)
    entered = Entrant.objects.filter(tournament=OuterRef("sheet__event"), player=OuterRef("player"))
    seated = Seat.objects.filter(sitting=OuterRef("series"), player=OuterRef("entrant__player"))
    in_another = Membership.objects.exclude(pk=OuterRef("pk")).filter(
        entrant=OuterRef("entrant"),
        team__kind=OuterRef("team__kind"),
        first_series__lte=OuterRef("last_series"),
        last_series__gte=OuterRef("first_series"),
    )
    tables = Table.objects.filter(series__in=series)
    byes = Bye.objects.filter(series__in=series)
    faults = [
        series.filter(~Exists(before), number__gt=1),
        series.exclude(seating="").filter(Exists(before.filter(seating=""))),
        tables.filter(series__seating=""),
        tables.exclude(sheet__game=F("series__game")),
        byes.filter(series__seating=""),
        byes.filter(Exists(seated)),
        seats.filter(~Exists(entered)),
        Membership.objects.filter(Exists(in_another), team__tournament__club=club_id),
    ]
    return not any(fault.exists() for fault in faults)

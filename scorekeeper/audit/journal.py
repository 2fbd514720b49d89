"""Services write through a journal, which notes each row before and after. So every step can be undone."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder
from django.db import connection, models, transaction
from django.db.models.functions import Concat, Substr
from django.dispatch import Signal

from scorekeeper.audit.models import Step, written_by
from scorekeeper.audit.stored_text import dump_text
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Event, Member, new_stamp
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _

Row = TypeVar("Row", bound=models.Model)

# So many characters of a stamp stay the same while nothing but results come in.
# The rest, its tail, stays the same while nothing but the club's own rows change.
STAMP_HEAD = 10
_STAMP = f"UPDATE {Event._meta.db_table} SET stamp = SUBSTR(stamp, 1, %s) || %s WHERE id = %s"
_STAMP_IF_AS_READ = f"{_STAMP} AND SUBSTR(stamp, 1, {STAMP_HEAD}) = %s"

# Sent with `club_id`, after the commit of a step that has finished an event or may have changed past ones.
history_changed = Signal()


def overtaken() -> Conflict:
    return Conflict("overtaken", _("Something that was done later builds on this. Undo that first."))


def only_a_copy() -> Conflict:
    return Conflict("copy", _("This is a copy. Change it on the Scorekeeper that has sent it."))


class Journal:
    def __init__(
        self, club_id: int, event: Event | None, actor: Member | None, even_if_finished: bool = False
    ) -> None:
        self.even_if_finished = even_if_finished
        self.club_id = club_id
        self.event = event
        self.actor = actor
        self.changes: list[dict[str, Any]] = []
        self.mentions: list[Text] = []
        # A merge reaches into other events. A row tells of that by its `ranked_in`, an event's id.
        self.events_reached: set[int] = set()

    def create(self, row: Row) -> Row:
        return self.create_all([row])[0]

    def create_all(self, rows: Sequence[Row]) -> Sequence[Row]:
        if rows:
            type(rows[0])._default_manager.bulk_create(rows)
        for row in rows:
            self._note(row, before=None, after={})
        return rows

    def update(self, row: models.Model, **values: object) -> None:
        """Name a foreign key by its column: `player_id`."""
        changed = {name: value for name, value in values.items() if getattr(row, name) != value}
        if not changed:
            return
        before = _snapshot(row, changed)
        for name, value in changed.items():
            setattr(row, name, value)
        row.save(update_fields=changed)
        self._note(row, before, _snapshot(row, changed))

    def delete(self, row: models.Model) -> None:
        """Delete a row with what belongs to it. A model's `refuse_deletion` can raise to keep it."""
        if refuse := getattr(row, "refuse_deletion", None):
            refuse()
        for relation in row._meta.related_objects:
            dependants = _model(relation.related_model)._default_manager.filter(**{relation.field.name: row})
            for dependant in dependants:
                if relation.on_delete is not models.CASCADE:
                    raise overtaken()
                self.delete(dependant)
        self._note(row, _snapshot(row, [field.attname for field in row._meta.concrete_fields]), None)
        type(row)._base_manager.filter(pk=row.pk).delete()

    def revert(self, change: Mapping[str, Any]) -> None:
        """Take one noted change back, provided that its row still stands as it was left."""
        model = apps.get_model(change["model"])
        row = model._base_manager.filter(pk=change["pk"]).first()
        before = {
            name: _field(model, name).to_python(value) for name, value in (change["before"] or {}).items()
        }
        if change["after"] is None and row is None:
            # A raw save keeps the times that the row was first given.
            row = model(**before)
            row.save_base(raw=True, force_insert=True)
            self._note(row, before=None, after={})
        elif row is None or change["after"] is None or _snapshot(row, change["after"]) != change["after"]:
            raise overtaken()
        elif change["before"] is None:
            self.delete(row)
        else:
            self.update(row, **before)

    def mention(self, text: Text) -> None:
        """A sentence for the step's message, on something that the step changes on its way."""
        self.mentions.append(text)

    def step_if_changed(self, text: Text) -> Step | None:
        """For a step that may find everything as it is asked to be. The log must not claim a change then."""
        return self.step(text) if self.changes else None

    def step(self, text: Text, undoes: Step | None = None) -> Step:
        """Log what has been written since the last step."""
        changes, self.changes = self.changes, []
        mentions, self.mentions = self.mentions, []
        return Step.objects.create(
            club_id=self.club_id,
            event=self.event,
            **written_by(self.actor),
            words=dump_text(joined([text, *mentions], " ") if mentions else text),
            changes=changes,
            can_undo=bool(changes),
            even_if_finished=self.even_if_finished,
            undoes=undoes,
        )

    def _note(self, row: models.Model, before: object, after: object) -> None:
        if event_id := getattr(row, "ranked_in", None):
            self.events_reached.add(event_id)
        self.changes.append({"model": row._meta.label_lower, "pk": row.pk, "before": before, "after": after})


def _model(related: object) -> type[models.Model]:
    assert isinstance(related, type)
    return related


def _field(model: type[models.Model], column: str) -> "models.Field[Any, Any]":
    return next(field for field in model._meta.concrete_fields if field.attname == column)


def _snapshot(row: models.Model, names: Iterable[str]) -> object:
    return json.loads(json.dumps({name: getattr(row, name) for name in names}, cls=DjangoJSONEncoder))


@contextmanager
def journal(
    scope: Event | Club,
    actor: Member | None,
    *,
    even_if_finished: bool = False,
    results_only: bool = False,
    register_only: bool = False,
) -> Iterator[Journal]:
    """A transaction on an event, or on a club with all its events. What is read inside is current.

    With `results_only` it locks the event alone, and the stamp keeps its head, which lets a crowd read the
    last standings a moment longer. With `register_only` it locks no event while it works, so play goes on.
    """
    club_id = scope.pk if isinstance(scope, Club) else scope.club_id
    with transaction.atomic():
        if not results_only:
            # Any other step may come to write a player. The register goes first, so that no two deadlock.
            _lock_register(club_id)
        if isinstance(scope, Club):
            if not register_only:
                stamp_all_events(club_id)
            log = Journal(club_id, None, actor)
            yield log
            settled = True
        else:
            if not register_only:
                stamp_event(scope.pk, results_only=results_only)
            scope.refresh_from_db()
            _refuse_if_closed(scope, even_if_finished)
            log, was_finished = Journal(club_id, scope, actor, even_if_finished), scope.finished
            yield log
            if register_only:
                stamp_event(scope.pk)
            log.events_reached.discard(scope.pk)
            settled = scope.finished and not was_finished
        for event_id in log.events_reached:
            stamp_event(event_id)
        if settled or log.events_reached:
            transaction.on_commit(lambda: history_changed.send(Club, club_id=club_id), robust=True)


def _refuse_if_closed(event: Event, even_if_finished: bool) -> None:
    if event.deleted:
        raise Conflict("deleted", _("The tournament is deleted. An organiser can bring it back."))
    if event.finished and not even_if_finished:
        raise Conflict("finished", _("The tournament is finished. An organiser can open it again."))


def _lock_register(club_id: int) -> None:
    # With `no_key`, rows that merely name the club, such as a deal's step, need not wait.
    locked = Club.with_in_transit.select_for_update(no_key=True).filter(pk=club_id)
    if any(locked.values_list("holds_copies_of", flat=True)):
        raise only_a_copy()


def stamp_event(event_id: int, *, results_only: bool = False) -> None:
    """Other writers of the event wait from here on."""
    stamp = new_stamp()
    kept = STAMP_HEAD if results_only else 0
    with connection.cursor() as cursor:
        cursor.execute(_STAMP, [kept, stamp[kept:], event_id])


def stamp_if_open_as_read(event: Event) -> bool:
    """As for results, but only if no step has come since the event was read. So it need not be read again."""
    if event.deleted or event.finished:
        return False
    tail, head = new_stamp()[STAMP_HEAD:], event.stamp[:STAMP_HEAD]
    with connection.cursor() as cursor:
        cursor.execute(_STAMP_IF_AS_READ, [STAMP_HEAD, tail, event.pk, head])
        return bool(cursor.rowcount)


def stamp_all_events(club_id: int) -> None:
    """For a change that shows in several events but moves no place, such as a player's name."""
    Event.objects.filter(club_id=club_id).update(stamp=same_tail())


def same_tail() -> Concat:
    """A new stamp for an event whose own rows are as they were."""
    return Concat(models.Value(new_stamp()[:STAMP_HEAD]), stamp_tail())


def stamp_tail() -> Substr:
    return Substr("stamp", STAMP_HEAD + 1)

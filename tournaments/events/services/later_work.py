"""What was done after a step, and the facts that it rests on.

The one rule of undo: it must leave every fact on which later work rests as it is. What work rests on follows
from the rows and list entries that it wrote. So it holds for any step, whichever release stored it.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Acceptance, Seat, Sheet
from scorekeeper.sheets.queries.changes import Change
from tournaments.events.models import (
    Attendance,
    Bye,
    Entrant,
    Membership,
    SeatingWay,
    Series,
    Table,
    Tournament,
)
from tournaments.events.queries.captions import table_caption
from tournaments.events.services.facts import DEPENDENT_ROWS, Fact, Facts

Noted = Mapping[str, Any]


class LaterWork:
    """Made before a step is taken back, and asked afterwards."""

    def __init__(self, step: Step, sheet_ids: Collection[int]) -> None:
        """`sheet_ids` are the lists that the step touched."""
        self.sheet_ids = sheet_ids
        self.steps = _standing_after(step)
        # By tournament, then by fact: its value, and the refusal that names the latest work on it.
        self.needs: dict[int, dict[Fact, tuple[object, Text]]] = {}
        for tournament_id in _tournaments_touched(step):
            facts = Facts(tournament_id, sheet_ids)
            rows = _Footing(facts)
            work: dict[Fact, Text] = {}
            for sheet in facts.sheets.values():
                if needed := list(_under_entries(sheet, step)):
                    work |= dict.fromkeys(needed, _list_builds(sheet))
            for later in self.steps:
                if needed := [fact for change in _rows(later.changes) for fact in rows.under(change)]:
                    work |= dict.fromkeys(needed, _step_builds(later))
            self.needs[tournament_id] = {fact: (facts[fact], text) for fact, text in work.items()}

    def refuse_if_shaken(self, written: Sequence[Noted]) -> None:
        """`written` is what the undo has changed. All work also rests on the very fields that it wrote."""
        overwritten = _fields(written)
        for later in reversed(self.steps):
            for row, fields in _fields(later.changes).items():
                if row in overwritten and (None in overwritten[row] or fields & overwritten[row]):
                    raise builds_on_it(later)
        for tournament_id, needs in self.needs.items():
            facts = Facts(tournament_id, self.sheet_ids)
            for fact, (value, text) in reversed(needs.items()):
                if facts[fact] != value:
                    raise Conflict("overtaken", text)


def builds_on_it(later: Step) -> Conflict:
    return Conflict("overtaken", _step_builds(later))


def _step_builds(step: Step) -> Text:
    return _(
        "A later step builds on this: “%(step)s” Undo that first, or put things right with a new step.",
        step=step.text,
    )


def _list_builds(sheet: Sheet) -> Text:
    return _(
        "%(table)s: what was entered later builds on this. "
        "Take that back first, or put things right with a new step.",
        table=table_caption(sheet.table),
    )


def _standing_after(step: Step) -> list[Step]:
    """A later step and its undo cancel out. A merge reaches into other events, so all the club's count."""
    standing: dict[int, Step] = {}
    for later in Step.objects.filter(club=step.club_id, pk__gt=step.pk).order_by("pk"):
        if standing.pop(later.undoes_id or 0, None) is None:
            standing[later.pk] = later
    return list(standing.values())


def _rows(changes: Sequence[Noted]) -> list[Noted]:
    return [change for change in changes if "model" in change]


def _fields(changes: Sequence[Noted]) -> dict[tuple[str, int], set[str | None]]:
    """By row. None stands for a row that was made or deleted."""
    fields: dict[tuple[str, int], set[str | None]] = {}
    for change in _rows(changes):
        names = change["after"] if change["before"] and change["after"] else [None]
        fields.setdefault((change["model"], change["pk"]), set()).update(names)
    return fields


def _tournaments_touched(step: Step) -> list[int]:
    """A step of the club, or a merge, reaches a tournament through its entrants or its lists."""
    rows = _rows(step.changes)
    ids = {step.event_id, *((change["before"] or {}).get("tournament_id") for change in rows)}
    for model, column in ((Entrant, "tournament"), (Sheet, "event"), (Seat, "sheet__event")):
        pks = [change["pk"] for change in rows if change["model"] == model._meta.label_lower]
        ids.update(model._default_manager.filter(pk__in=pks).values_list(column, flat=True))
    return list(Tournament.with_deleted.filter(pk__in=ids - {None}).values_list("pk", flat=True))


def _under_entries(sheet: Sheet, step: Step) -> Iterator[Fact]:
    """Deals are no steps, so the list is held against what it was. What was taken back needs nothing."""
    then = sheet.contents
    for entry in sheet.entries.filter(created__gt=step.created).reverse():
        then = Change(**entry.change).reversed().applied_to(then)
    if then != sheet.contents:
        yield Fact("frame", sheet.pk)
    earlier_deals = then.get("deals", [])
    for index, deal in enumerate(sheet.deals):
        if earlier_deals[index : index + 1] != [deal]:
            yield Fact("deal", (sheet.pk, index - sheet.deals_played))


class _Footing:
    """What each kind of row rests on, in one tournament."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.tournament = facts.tournament

    @cached_property
    def _stored(self) -> dict[str, dict[int, Noted]]:
        here = self.tournament
        tables = (
            here.entrants.values(),
            here.adjustments.values(),
            here.series.values("id", "tournament_id"),
            Seat.objects.filter(sheet__event=here).values(),
            Table.objects.filter(series__tournament=here).values(),
            Bye.objects.filter(series__tournament=here).values(),
            Membership.objects.filter(team__tournament=here).values(),
            Sheet.objects.filter(event=here).values("id", "confirmed", "acceptance"),
            *(
                each.model._default_manager.filter(tournament=here).values()
                for each in DEPENDENT_ROWS.values()
            ),
        )
        return {rows.model._meta.label_lower: {row["id"]: row for row in rows} for rows in tables}

    def under(self, change: Noted) -> Iterator[Fact]:
        """A row that has been deleted since needs nothing: the step that deleted it speaks for it."""
        deleted = change["after"] is None
        row = change["before"] if deleted else self._stored.get(change["model"], {}).get(change["pk"])
        if row is None or row.get("tournament_id", self.tournament.pk) != self.tournament.pk:
            return

        def wrote(*names: str) -> bool:
            return deleted or change["before"] is None or any(name in change["after"] for name in names)

        match change["model"]:
            case "tournaments.entrant" if wrote("attendance", "player_id"):
                yield from (Fact("place", (row["player_id"], series)) for series in self.facts.all_series)
                if row["attendance"] == Attendance.LEFT:
                    yield Fact("in_play", row["player_id"])
            case "sheets.seat":
                yield Fact("frame", row["sheet_id"])
                if wrote("player_id"):
                    for player in filter(None, (row["player_id"], (change["before"] or {}).get("player_id"))):
                        yield from self._under_place(player, row["sitting_id"])
            case "tournaments.bye":
                yield from self._under_place(self._player(row), row["series_id"])
                yield from self._under_table(row["series_id"])
            case "tournaments.table":
                yield from self._under_table(row["series_id"])
            case "tournaments.series":
                if wrote("number", "dropped"):
                    yield from (Fact("numbering"), Fact("counting"))
                if series_now := self.facts.all_series.get(row["id"]):
                    if wrote("game", "rules"):
                        yield Fact("tables", series_now.pk)
                    if wrote("seating"):
                        yield from self._under_seating(series_now)
            case "sheets.sheet" if not deleted and wrote("confirmed", "acceptance"):
                if row["confirmed"] or row["acceptance"] == Acceptance.ACCEPTED:
                    yield from (Fact("frame", row["id"]), Fact("contents", row["id"]))
            case "tournaments.adjustment" if not deleted and row["series_id"]:
                yield Fact("place", (self._player(row), row["series_id"]))
            case "tournaments.membership":
                yield Fact("teams", row["entrant_id"])
                if row["first_series"] > 1:
                    yield Fact("numbering", row["first_series"])
            case label if label in DEPENDENT_ROWS and not deleted:
                yield Fact(label, DEPENDENT_ROWS[label].key(row))

    def _player(self, row: Noted) -> int:
        return int(self._stored["tournaments.entrant"].get(row["entrant_id"], {}).get("player_id", 0))

    def _under_place(self, player: int, series: int) -> Iterator[Fact]:
        yield Fact("place", (player, series))
        if (player, series) in self.facts.place:
            yield Fact("attendance", player)

    def _under_table(self, series: int) -> Iterator[Fact]:
        if series in self.facts.seated:
            yield from (Fact("seated", series), Fact("game", series))

    def _under_seating(self, series: Series) -> Iterator[Fact]:
        """Series are seated in their order, and taken back from the last."""
        others = self.facts.all_series.values()
        if not series.seating:
            yield from (Fact("seated", each.pk) for each in others if each.number > series.number)
            return
        yield from (Fact("field"), Fact("game", series.pk), Fact("numbering", series.number))
        for each in others:
            if each.number < series.number:
                yield from (Fact("seated", each.pk), Fact("lists_out", each.pk))
        if series.seating == SeatingWay.STANDING or series.best:
            yield Fact("standing")

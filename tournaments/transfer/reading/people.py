"""Reading the people of a list. Faults are collected, so that all can be mended in one go."""

import datetime
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from scorekeeper.clubs.models import NAME_LENGTH
from scorekeeper.clubs.names import tidy, without_list_mark
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import quoted
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from tournaments.transfer.reading import values
from tournaments.transfer.reading.grids import Row
from tournaments.transfer.reading.headings import NAME_ROLES, PERSON_ROLES, ROLE_LABELS, Role
from tournaments.transfer.reading.layout import Column, Hints, read_layout

Value = TypeVar("Value")

MAX_FAULTS = 20
_JAPANESE = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]")
_REPEATABLE = (Role.READING, Role.CATEGORY, Role.IGNORE)


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    club: str = ""
    born: datetime.date | None = None
    reading: str = ""
    categories: tuple[str, ...] = ()


def placed(code: str, row: int, column: Column, fault: Text) -> RuleError:
    text = _("Row %(row)s, column %(column)s: %(fault)s", row=row, column=_caption(column), fault=fault)
    return RuleError(code, text, f"{column.letter}{row}")


def _caption(column: Column) -> str:
    return f"{column.letter} ({tidy(column.heading)[:40]})" if column.heading else column.letter


def read_words(text: str) -> str:
    words = tidy(text[: 10 * NAME_LENGTH]).replace("’", "'")
    if len(words) > NAME_LENGTH:
        fault = _("%(value)s has more than %(limit)s characters.", value=quoted(words), limit=NAME_LENGTH)
        raise RuleError("too-long", fault)
    return words


class PlayerList:
    """`people` are by row. The list can be stored only if it has no `faults`."""

    roles: tuple[Role, ...] = PERSON_ROLES

    def __init__(self, data: bytes, hints: Hints) -> None:
        self.hints = hints
        self.layout = layout = read_layout(data, hints, self.roles)
        self.people: dict[int, Person] = {}
        self.faults: list[RuleError] = []
        self.notes: list[Text] = []
        self.by_role = {role: layout.having(role) for role in Role}
        self.used = [column for column in layout.columns if column.role != Role.IGNORE]
        dated = layout.having(Role.BORN, Role.DATE)
        dates = [column.text(row) for column in dated for row in layout.rows]
        self.date_order = hints.dates or values.date_order([*dates, *(each.heading for each in self.used)])
        with self._noting_faults():
            self.check_columns()
            self._read_rows()
        if len(layout.sheets) > 1:
            self.notes.append(_("Only the worksheet “%(name)s” is read.", name=layout.sheet))
        if layout.sums:
            rows = joined(row.number for row in layout.sums[:MAX_FAULTS])
            self.notes.append(_("Rows that hold sums are left out: %(rows)s.", rows=rows))

    @property
    def name_column(self) -> Column:
        return self.layout.having(*NAME_ROLES)[0]

    def as_json(self) -> list[dict[str, object]]:
        return [
            {
                "name": person.name,
                "club": person.club or None,
                "born": person.born and person.born.isoformat(),
            }
            for person in self.people.values()
        ]

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            self.faults.append(error)

    def check_columns(self) -> None:
        if not self.layout.having(*NAME_ROLES):
            raise RuleError("no-name-column", _("Say which column holds the names."), "columns")
        seen: dict[object, Column] = {}
        for column in self.used:
            if column.role in _REPEATABLE or (column.role == Role.SERIES_POINTS and column.series is None):
                continue
            if (first := seen.setdefault((column.role, column.series), column)) is not column:
                text = _(
                    "Columns %(one)s and %(other)s both read as “%(role)s”. Leave one out.",
                    one=_caption(first),
                    other=_caption(column),
                    role=ROLE_LABELS[column.role],
                )
                raise RuleError("column-twice", text, "columns")
        guessed = not (self.layout.heading_row or self.hints.columns)
        if (
            guessed
            and self.by_role[Role.CLUB]
            and not any(" " in tidy(self.name_column.text(row)) for row in self.layout.rows)
        ):
            text = _(
                "The list has no headings, and column %(column)s may hold only half of each name."
                " Say what the columns hold.",
                column=self.name_column.letter,
            )
            raise RuleError("which-columns", text, "columns")

    def _read_rows(self) -> None:
        for row in self.layout.rows:
            if len(self.faults) == MAX_FAULTS:
                return
            with self._noting_faults():
                if any(row.cells[len(self.layout.columns) :]):
                    text = _("Row %(row)s has more cells than there are headings.", row=row.number)
                    raise RuleError("too-many-cells", text, "file")
                if any(column.text(row) for column in self.used):
                    self.read_row(row)
        if not (self.people or self.faults):
            raise RuleError("no-rows", _("The list has no rows below its headings."), "file")

    def cell(self, row: Row, column: Column, read: Callable[[str], Value]) -> Value:
        try:
            return read(column.text(row))
        except RuleError as error:
            raise placed(error.code, row.number, column, error.text) from None

    def cells(self, row: Row, role: Role, read: Callable[[str], Value]) -> list[Value]:
        """What the filled cells of this role hold."""
        columns = self.by_role[role]
        return [self.cell(row, column, read) for column in columns if not values.is_blank(column.text(row))]

    def read_row(self, row: Row) -> None:
        born = self.cells(row, Role.BORN, lambda text: values.read_date(text, self.date_order, birth=True))
        categories = self.cells(row, Role.CATEGORY, values.read_categories)
        self.people[row.number] = Person(
            name=self.cell(row, self.name_column, lambda _text: self._name(row)),
            club="".join(self.cells(row, Role.CLUB, read_words)),
            born=born[0] if born else None,
            reading=" ".join(self.cells(row, Role.READING, read_words))[:NAME_LENGTH],
            categories=tuple(category for some in categories for category in some),
        )

    def _name(self, row: Row) -> str:
        """Beside a column of first names, “Name” is the last name. Japanese has the family first."""
        whole, first, last = ("".join(each.text(row) for each in self.by_role[role]) for role in NAME_ROLES)
        if all(self.by_role[role] for role in NAME_ROLES) and whole:
            parts = [whole]
        elif self.by_role[Role.FIRST_NAME]:
            parts = [first, last or whole]
        else:
            parts = [whole, last]
        name = " ".join(reversed(parts) if all(map(_JAPANESE.search, parts)) else parts)
        name = read_words(without_list_mark(name))
        if not name:
            raise RuleError("no-name", _("The name is missing."))
        if not any(character.isalpha() for character in name) or name.startswith(("#", "```")):
            raise RuleError("bad-name", _("%(value)s is not a name.", value=quoted(name)))
        return name

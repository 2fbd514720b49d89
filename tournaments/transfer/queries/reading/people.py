"""Reading the people of a list. Faults are collected, so that all can be mended in one go."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TypeVar

from scorekeeper.base.names import is_marked_list, tidy, without_list_mark
from scorekeeper.clubs.models import NAME_LENGTH
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import quoted
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.matching import Person
from tournaments.transfer.queries.reading import values
from tournaments.transfer.queries.reading.columns import Column
from tournaments.transfer.queries.reading.grids import Row, read_grids
from tournaments.transfer.queries.reading.headings import (
    NAME_ROLES,
    PERSON_ROLES,
    ROLE_LABELS,
    Role,
    bare,
)
from tournaments.transfer.queries.reading.layout import Hints, layout_of
from tournaments.transfer.queries.reading.worksheets import choose_sheet

Value = TypeVar("Value")

MAX_FAULTS = 20
_JAPANESE = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]")
_REPEATABLE = (Role.READING, Role.CATEGORY, Role.PLAYER_POINTS, Role.IGNORE)
# A letter that was lost, or UTF-8 that was read as Windows-1252 and saved again.
_GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf„–œŸ]")


def placed(code: str, row: int, column: Column, fault: Text) -> RuleError:
    text = _("Row %(row)s, column %(column)s: %(fault)s", row=row, column=_caption(column), fault=fault)
    return RuleError(code, text, f"{column.letter}{row}")


def _caption(column: Column) -> str:
    return f"{column.letter} ({tidy(column.heading)[:40]})" if column.heading else column.letter


def captions(columns: Iterable[Column]) -> Text:
    return joined(map(_caption, columns))


def read_words(text: str) -> str:
    words = tidy(text[: 10 * NAME_LENGTH])
    if _GARBLED.search(words):
        raise RuleError("garbled", _("%(value)s has garbled letters. Correct them.", value=quoted(words)))
    if len(words) > NAME_LENGTH:
        fault = _("%(value)s has more than %(limit)s characters.", value=quoted(words), limit=NAME_LENGTH)
        raise RuleError("too-long", fault)
    return words


def read_pass_number(text: str) -> str:
    """A spreadsheet's lookup gives 0 for somebody who has none."""
    number = read_words(text)
    return "" if number == "0" else number


def read_name(text: str) -> str:
    name = read_words(text)
    if not name:
        raise RuleError("no-name", _("The name is missing."))
    if not any(each.isalpha() or unicodedata.category(each) == "So" for each in name):
        raise _no_name(name)
    return name


def _no_name(text: str) -> RuleError:
    return RuleError("bad-name", _("%(value)s is not a name.", value=quoted(text)))


def refuse_formula_error(row: Row, column: Column) -> None:
    if values.is_formula_error(text := column.text(row)):
        fault = _("The formula has no result: %(value)s. Correct it, or empty the cell.", value=text)
        raise placed("bad-name" if column.role in NAME_ROLES else "formula-error", row.number, column, fault)


class PlayerList:
    """`people` are by row. The list can be stored only if it has no `faults`."""

    roles: tuple[Role, ...] = PERSON_ROLES

    def __init__(self, data: bytes, hints: Hints) -> None:
        self.hints = hints
        grids = read_grids(data)
        sheet, self.sheets = choose_sheet(grids, hints.sheet, self.roles)
        self._is_one_of_many = len(grids) > 1
        self.layout = layout = layout_of(grids[sheet], sheet, hints, self.roles)
        self.people: dict[int, Person] = {}
        self.faults: list[RuleError] = []
        self.notes: list[Text] = []
        self.by_role = {role: layout.having(role) for role in Role}
        self.used = [column for column in layout.columns if column.role != Role.IGNORE]
        self.date_order = hints.dates or values.date_order(self.written_dates())
        with self._noting_faults():
            self.check_columns()
            self._read_rows()
        self.notes.extend(self._left_out())

    def _left_out(self) -> Iterator[Text]:
        layout = self.layout
        if self._is_one_of_many:
            yield _("Only the worksheet “%(name)s” is read.", name=layout.sheet)
        if others := [name for name in self.sheets if name != layout.sheet]:
            yield _("These can be chosen instead: %(names)s.", names=joined(others[:MAX_FAULTS]))
        if layout.sums:
            rows = joined(row.number for row in layout.sums[:MAX_FAULTS])
            yield _("Rows that hold sums are left out: %(rows)s.", rows=rows)
        if layout.remarks:
            rows = joined(row.number for row in layout.remarks[:MAX_FAULTS])
            yield _("Rows that hold a remark are left out: %(rows)s.", rows=rows)
        if self.unused:
            yield _("These columns are left out: %(columns)s.", columns=captions(self.unused))

    @property
    def unused(self) -> list[Column]:
        """The columns that hold something, and are not read."""
        return [
            column
            for column in self.by_role[Role.IGNORE]
            if column not in self.used and any(map(column.text, self.layout.rows))
        ]

    def written_dates(self) -> list[str]:
        return [
            column.text(row)
            for column in self.layout.having(Role.BORN, Role.DATE)
            for row in self.layout.rows
        ]

    @property
    def name_column(self) -> Column:
        return self.layout.having(*NAME_ROLES)[0]

    def name_cell(self, who: int) -> tuple[int, Column]:
        """The row and column that name one of the `people`."""
        return who, self.name_column

    def as_json(self) -> list[dict[str, object]]:
        return [
            {
                "name": person.name,
                "club": person.home_club or None,
                "born": person.born and person.born.isoformat(),
                "pass_number": person.pass_number or None,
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
        if not self.layout.having(*NAME_ROLES, Role.PLAYER_POINTS):
            raise RuleError("no-name-column", _("Say which column holds the names."), "columns")
        seen: dict[object, Column] = {}
        for column in self.used:
            if column.role in _REPEATABLE or column.is_evening:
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
                for column in self.used:
                    refuse_formula_error(row, column)
                if not all(values.is_blank(column.text(row)) for column in self.used):
                    self.read_row(row)
        if not self.faults:
            self.check_rows()

    def check_rows(self) -> None:
        if not self.people:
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
            home_club="".join(self.cells(row, Role.CLUB, read_words)),
            born=born[0] if born else None,
            reading=" ".join(self.cells(row, Role.READING, read_words))[:NAME_LENGTH],
            categories=tuple(category for some in categories for category in some),
            pass_number="".join(self.cells(row, Role.PASS_NUMBER, read_pass_number)),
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
        if self.layout.heading_row is None and name.startswith("#"):
            raise _no_name(name)
        # Under a heading, a name stays as it is written.
        if self.layout.heading_row is None or self._is_marked_list:
            name = without_list_mark(name, self._is_marked_list)
        return read_name(name)

    @cached_property
    def _is_marked_list(self) -> bool:
        """Lines alone, or under a title such as “Teilnehmer:”, and each has a number or a bullet."""
        layout, column = self.layout, self.name_column
        if layout.heading_row and (len(layout.columns) > 1 or re.search("name|名", bare(column.heading))):
            return False
        return is_marked_list([column.text(row) for row in layout.rows])

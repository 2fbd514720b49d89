"""One column of a list."""

from dataclasses import dataclass

from tournaments.transfer.queries.reading.grids import Row
from tournaments.transfer.queries.reading.headings import Role


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    role: Role
    series: int | None = None

    @property
    def letter(self) -> str:
        high, low = divmod(self.index, 26)
        return (chr(64 + high) if high else "") + chr(65 + low)

    @property
    def is_evening(self) -> bool:
        return self.role == Role.SERIES_POINTS and self.series is None

    def text(self, row: Row) -> str:
        return row.cells[self.index] if self.index < len(row.cells) else ""

    def filled_in(self, row: Row, text: str) -> Row:
        cells = row.cells + [""] * (self.index + 1 - len(row.cells))
        cells[self.index] = text
        return Row(row.number, cells)

"""What other names and rules would make of a list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.base.names import told_apart
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import score_record
from scorekeeper.engines.results import Result
from scorekeeper.sheets.models import Sheet


@dataclass(frozen=True)
class Preview:
    old_names: list[str]
    names: list[str]
    before: Result
    after: Result

    @property
    def differs(self) -> bool:
        return (self.old_names, self.before.rules) != (self.names, self.after.rules)

    def lines(self) -> list[tuple[str, int, str, int]]:
        return list(zip(self.old_names, self.before.totals, self.names, self.after.totals, strict=True))

    @property
    def deals_changed(self) -> list[int]:
        rows = zip(self.before.rows, self.after.rows, strict=True)
        return [new.position.number for old, new in rows if old.scored.points != new.scored.points]


def preview_of(sheet: Sheet, players: Sequence[str], rules: Mapping[str, object]) -> Preview:
    """Refuses rules under which the list cannot have been played."""
    if len(players) != len(sheet.names):
        text = _(
            "The list has %(seats)s names, not %(given)s. For one more or fewer, let a player join or leave.",
            seats=len(sheet.names),
            given=len(players),
        )
        raise RuleError("seat-count", text, "players")
    try:
        after = score_record(sheet.record | {"rules": rules})
    except RuleError as error:
        if error.deal is None:
            raise
        text = _("Deal %(number)s does not fit these rules. %(reason)s", number=error.deal, reason=error.text)
        raise RuleError(error.code, text, deal=error.deal) from None
    return Preview(told_apart(sheet.names), told_apart(players), score_record(sheet.record), after)

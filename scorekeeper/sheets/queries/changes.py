"""A change to a sheet's contents that knows what it replaced, so that it can be checked and reversed."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from scorekeeper.base.errors import Conflict
from scorekeeper.engines.phrases import gettext as _

Contents = dict[str, Any]


@dataclass(frozen=True)
class Change:
    """From index `at`, the deals `removed` give way to `added`. `before` and `after` hold other fields."""

    at: int = 0
    removed: Sequence[Any] = ()
    added: Sequence[Any] = ()
    before: Contents = field(default_factory=dict)
    after: Contents = field(default_factory=dict)

    @classmethod
    def on(
        cls, contents: Contents, *, at: int = 0, remove: int = 0, add: Sequence[Any] = (), **fields: object
    ) -> "Change":
        """A field set to None is taken out."""
        after = {name: value for name, value in fields.items() if contents.get(name) != value}
        removed = contents.get("deals", [])[at : at + remove]
        return cls(at, removed, add, {name: contents.get(name) for name in after}, after)

    def reversed(self) -> "Change":
        return Change(self.at, self.added, self.removed, self.after, self.before)

    def applied_to(self, contents: Contents) -> Contents:
        deals = contents.get("deals", [])
        end = self.at + len(self.removed)
        deals_stand = end <= len(deals) and deals[self.at : end] == list(self.removed)
        if not deals_stand or any(contents.get(name) != value for name, value in self.before.items()):
            raise Conflict("list-changed", _("The list has been changed since. Look at it again first."))
        changed = {**contents, **self.after, "deals": [*deals[: self.at], *self.added, *deals[end:]] or None}
        return {name: value for name, value in changed.items() if value is not None}

    def as_json(self) -> Contents:
        return {name: value for name, value in asdict(self).items() if value}

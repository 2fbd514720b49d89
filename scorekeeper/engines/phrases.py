"""Text that an engine makes now and a caller translates later.

The constructors carry gettext's names so that `makemessages` finds their templates.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from gettext import NullTranslations

_untranslated = NullTranslations()


@dataclass(frozen=True, slots=True)
class Wording:
    """How one reader wants it said: their language, the names at the table, their card faces."""

    gettext: Callable[[str], str] = _untranslated.gettext
    ngettext: Callable[[str, str, int], str] = _untranslated.ngettext
    pgettext: Callable[[str, str], str] = _untranslated.pgettext
    players: Sequence[str] = ()
    faces: str = "french"


ENGLISH = Wording()


class Text:
    """Anything that can be put into words. It may stand as a value inside a phrase."""

    __slots__ = ()

    def render(self, wording: Wording = ENGLISH) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.render()


@dataclass(frozen=True, slots=True)
class Phrase(Text):
    template: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)
    plural: str | None = None
    count: int = 0
    context: str | None = None

    def render(self, wording: Wording = ENGLISH) -> str:
        if self.plural:
            template = wording.ngettext(self.template, self.plural, self.count)
        elif self.context:
            template = wording.pgettext(self.context, self.template)
        else:
            template = wording.gettext(self.template)
        return template % {name: _say(value, wording) for name, value in self.values.items()}


@dataclass(frozen=True, slots=True)
class Seat(Text):
    """Reads as the name of whoever sits there."""

    number: int

    def render(self, wording: Wording = ENGLISH) -> str:
        if 1 <= self.number <= len(wording.players):
            return wording.players[self.number - 1]
        return gettext("Seat %(number)s", number=self.number).render(wording)


@dataclass(frozen=True, slots=True)
class Joined(Text):
    parts: tuple[object, ...]
    separator: str

    def render(self, wording: Wording = ENGLISH) -> str:
        return self.separator.join(_say(part, wording) for part in self.parts)


def _say(value: object, wording: Wording) -> str:
    if isinstance(value, Text):
        return value.render(wording)
    return str(value).replace("-", "−") if isinstance(value, int) else str(value)


def gettext(template: str, /, **values: object) -> Phrase:
    """
    >>> str(gettext("%(player)s loses %(points)s", player=Seat(2), points=-48))
    'Seat 2 loses −48'
    """
    return Phrase(template, values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Phrase:
    """The templates may use `%(count)s`."""
    return Phrase(singular, {"count": count, **values}, plural, count)


def pgettext(context: str, template: str, /, **values: object) -> Phrase:
    return Phrase(template, values, context=context)


def joined(parts: Iterable[object], separator: str = ", ") -> Joined:
    return Joined(tuple(parts), separator)

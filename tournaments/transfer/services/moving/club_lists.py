"""The rows of `parts.CLUB_LISTS`: how they are written, how they name other rows, and how they are stored."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID
from zipfile import ZIP_STORED, ZipFile

from django.db import IntegrityError, models

from scorekeeper.clubs.models import Club, Event, Player
from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Sheet
from tournaments.events.models import Entrant, Series, Table, Team, Tournament
from tournaments.seasons.models import Season
from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.exports.checks import at, check_valid, fault, wrong
from tournaments.transfer.services.exports.parts import Part
from tournaments.transfer.services.exports.writing import Json, written
from tournaments.transfer.services.moving.archive import Archive

# What a listed row can point at, beside other listed rows: the path to its club, and the values that name it.
# The name of whatever lies in a tournament begins with the tournament's uuid.
NAMED_BY: dict[type[models.Model], tuple[str, str]] = {
    Player: ("club", "uuid"),
    Season: ("club", "slug"),
    Event: ("club", "uuid"),
    Tournament: ("club", "uuid"),
    Entrant: ("tournament__club", "tournament__uuid start_number"),
    Series: ("tournament__club", "tournament__uuid number"),
    Team: ("tournament__club", "tournament__uuid kind name"),
    Table: ("series__tournament__club", "series__tournament__uuid series__number number"),
    Sheet: ("club", "event__uuid table__series__number table__number"),
}
# These take a file's rows even if the club had them before.
_LASTING = (Club, Player, Season)


def _names(model: type[models.Model], club: Club) -> dict[int, str]:
    owner, naming = NAMED_BY[model]
    rows = model._base_manager.filter(**{owner: club}).values_list("pk", *naming.split())
    return {pk: "/".join(map(str, values)) for pk, *values in rows if None not in values}


def _fields(part: Part, kind: type) -> list[Any]:
    return [field for field in map(part.model._meta.get_field, part.fields) if isinstance(field, kind)]


def plain(part: Part) -> Part:
    """Without what points at a row, and without pictures and other bytes."""
    apart = {field.name for kind in (models.ForeignKey, models.BinaryField) for field in _fields(part, kind)}
    return replace(part, fields=tuple(name for name in part.fields if name not in apart))


def _rows(part: Part, club: Club) -> models.QuerySet[Any]:
    return part.model._base_manager.filter(**{part.owner: club}).order_by("pk")


def lists_write(club: Club, archive: ZipFile) -> Json:
    """A listed row is named by its place in its list. Bytes become members of the archive.

    A link to another organisation's row is left empty, and a row that needs that link is left out.
    """
    links = [field for part in parts.CLUB_LISTS.values() for field in _fields(part, models.ForeignKey)]
    names: dict[Any, dict[int, Any]] = defaultdict(dict)
    names |= {model: _names(model, club) for model in {field.related_model for field in links} & {*NAMED_BY}}
    listed = {}
    for key, part in parts.CLUB_LISTS.items():
        needed = [field for field in _fields(part, models.ForeignKey) if not field.null]
        listed[key] = [
            row
            for row in _rows(part, club).defer(*(field.name for field in _fields(part, models.BinaryField)))
            if all(getattr(row, field.attname) in names[field.related_model] for field in needed)
        ]
        names[part.model] = {row.pk: number for number, row in enumerate(listed[key], 1)}

    def item(key: str, number: int, row: models.Model) -> Json:
        part = parts.CLUB_LISTS[key]
        values = written(plain(part), row)
        for field in _fields(part, models.ForeignKey):
            values[field.name] = names[field.related_model].get(getattr(row, field.attname))
        for field in _fields(part, models.BinaryField):
            content = part.model._base_manager.values_list(field.name, flat=True).get(pk=row.pk)
            values[field.name] = f"{key}/{number}-{field.name}" if content else None
            if content:
                archive.writestr(values[field.name], bytes(content), ZIP_STORED)
        return values

    return {key: [item(key, *each) for each in enumerate(rows, 1)] for key, rows in listed.items()}


def lists_delete(club: Club) -> None:
    for part in reversed(parts.CLUB_LISTS.values()):
        _rows(part, club).only("pk").delete()


@dataclass(frozen=True)
class ListedRow:
    """Unsaved, and without its links and bytes, which `item` names."""

    row: Any
    item: Fields


class ListsArrival:
    """A row comes with what owns it: a listed row or a tournament that has just come.

    A row of the club itself, of a player or of a season comes unless one there agrees in all of `unique`.
    """

    def __init__(
        self,
        club: Club,
        file: Archive,
        *,
        tournaments: Collection[UUID],
        players: dict[str, int],
        seasons: dict[str, int],
        give_addresses: Callable[[Any, list[Any]], None],
    ) -> None:
        """`tournaments` have just come. `players` and `seasons` are the ids here, by the file's names."""
        self.club, self.file, self.give_addresses = club, file, give_addresses
        self.new_tournaments = {str(uuid) for uuid in tournaments}
        self.new_rows: set[tuple[Any, int]] = set()
        self.listed_models = {part.model for part in parts.CLUB_LISTS.values()}
        self.ids: dict[Any, dict[Any, int]] = {Season: seasons}
        self._ids(Player).update(players)

    def store(self, lists: dict[str, list[ListedRow]]) -> None:
        stored = {key: self._store_list(key, parts.CLUB_LISTS[key], rows) for key, rows in lists.items()}
        for key, rows in stored.items():
            for number, listed in rows.items():
                with at(key, number):
                    self._link_ahead(parts.CLUB_LISTS[key], listed)

    def _ids(self, model: Any) -> dict[Any, int]:
        if model not in self.ids:
            names = _names(model, self.club) if model in NAMED_BY else {}
            self.ids[model] = {name: pk for pk, name in names.items()}
        return self.ids[model]

    def _links(self, part: Part, item: Fields) -> dict[Any, int | None]:
        links = {}
        for field in _fields(part, models.ForeignKey):
            name = item.values.get(field.name) if field.null else item.required(field.name)
            if name is not None and type(name) not in (int, str):
                with at(field.name):
                    raise wrong(name)
            links[field] = self._ids(field.related_model).get(name)
        return links

    def _store_list(self, key: str, part: Part, rows: list[ListedRow]) -> dict[int, ListedRow]:
        owner = part.model._meta.get_field(part.owner.partition("__")[0])
        identity = [part.model._meta.get_field(name).attname for name in (owner.name, *part.unique)]  # type: ignore[union-attr]
        can_be_known = part.unique or owner.related_model in _LASTING
        here = _rows(part, self.club).values_list("pk", *identity) if can_be_known else []
        known = {tuple(values): pk for pk, *values in here}
        new = {}
        for number, listed in enumerate(rows, 1):
            with at(key, number):
                links = self._links(part, listed.item)
            if owner.related_model is Club:
                links[owner] = self.club.pk
            if any(pk is None and not field.null for field, pk in links.items()):
                # What it needs has been erased or deleted here since an earlier file.
                continue
            for field, pk in links.items():
                setattr(listed.row, field.attname, pk)
            if pk := known.get(tuple(getattr(listed.row, name) for name in identity)):
                self._ids(part.model)[number] = pk
            elif self._takes_rows(owner.related_model, listed.item.values.get(owner.name)):
                new[number] = listed
        if "slug" in part.fields:
            self.give_addresses(part.model, [listed.row for listed in new.values()])
        for number, listed in new.items():
            with at(key, number):
                self._save(part, listed)
            self._ids(part.model)[number] = listed.row.pk
            self.new_rows.add((part.model, number))
        return new

    def _takes_rows(self, owner: Any, name: Any) -> bool:
        if owner in self.listed_models:
            return (owner, name) in self.new_rows
        return owner in _LASTING or str(name).partition("/")[0] in self.new_tournaments

    def _save(self, part: Part, listed: ListedRow) -> None:
        row, files = listed.row, _fields(part, models.BinaryField)
        for field in files:
            if field.name in listed.item:
                with at(field.name):
                    content = self.file.content(listed.item.values[field.name])
                    for validator in field.validators:
                        check_valid(validator, content)
                setattr(row, field.name, content)
        # Django would give these the present time.
        times = {
            field.name: getattr(row, field.name)
            for field in _fields(part, models.DateField)
            if field.auto_now or field.auto_now_add
        }
        try:
            row.save()
        except IntegrityError:
            raise _clash() from None
        self._update(row, times)
        for field in files:
            # Only one picture is in memory at a time.
            delattr(row, field.name)

    def _link_ahead(self, part: Part, listed: ListedRow) -> None:
        """To rows that were stored after it."""
        links = self._links(part, listed.item).items()
        self._update(
            listed.row, {each.attname: pk for each, pk in links if pk != getattr(listed.row, each.attname)}
        )

    def _update(self, row: models.Model, values: dict[str, object]) -> None:
        try:
            if values:
                type(row)._base_manager.filter(pk=row.pk).update(**values)
        except IntegrityError:
            raise _clash() from None


def _clash() -> Exception:
    return fault(_("This contradicts another part of the file."))

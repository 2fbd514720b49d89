"""Bringing a club's file in. Its rows wait in a holding club, and become the club's in one transaction."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count
from typing import IO, Any
from uuid import UUID

from django.db import IntegrityError, models

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Event, Member, Player, new_stamp
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.details import details_of
from scorekeeper.people.services import players_take_in
from scorekeeper.sheets.models import Seat, Sheet
from tournaments.events.models import Entrant, Tournament
from tournaments.money.models import Treasury
from tournaments.seasons.models import Evening, Season, SeasonTable
from tournaments.seasons.services.organising import evenings_join
from tournaments.transfer.services.exports.reading import is_own_file
from tournaments.transfer.services.exports.rows import naming_the_place
from tournaments.transfer.services.moving.archive import Archive
from tournaments.transfer.services.moving.club_lists import ListsArrival
from tournaments.transfer.services.moving.reading import ClubReader, ListedSeason
from tournaments.transfer.services.moving.transit import holding_club, keep_holding

_ROWS_AT_A_TIME = 200


@dataclass(frozen=True)
class Arrival:
    """`addresses` has the path that each tournament, season or league got in place of one that was taken."""

    step: Step
    # The step's text, without the addresses.
    summary: Text
    addresses: dict[str, str]


def club_import(*, club: Club, actor: Member | None, file: IO[bytes]) -> Arrival:
    """What the club has already stays as it is, so a file can be sent again for its newest evenings."""
    archive = Archive(file)
    index = archive.index()
    with holding_club() as holding:
        with naming_the_place():
            reader = ClubReader(archive, holding, index)
            reader.store_index()
            reader.store_tournaments(known=_tournament_uuids(club))
        try:
            with journal(club, actor) as log:
                keep_holding(holding)
                return _Handover(log, Club.objects.get(pk=club.pk), reader).complete()
        except IntegrityError as error:
            text = _("Somebody has just taken one of the file’s addresses. Nothing is changed. Try again.")
            raise Conflict("overtaken", text) from error


def _tournament_uuids(club: Club) -> set[UUID]:
    return set(Event.with_deleted.filter(club=club).values_list("uuid", flat=True))


class _Handover:
    """It writes past the journal, as half of it could not be undone. The club's register is locked."""

    def __init__(self, log: Journal, club: Club, reader: ClubReader) -> None:
        self.log, self.club, self.reader = log, club, reader
        self.holding = reader.holding
        self.addresses: dict[str, str] = {}
        # The ids here, by the file's uuids and slugs.
        self.player_ids: dict[str, int] = {}
        self.season_ids: dict[str, int] = {}

    def complete(self) -> Arrival:
        by_name = is_own_file(self.club, self.reader.settings.name)
        self._settings()
        players = self._players(by_name)
        tournaments = self._tournaments()
        seasons = self._seasons({each.uuid for each in tournaments})
        self._club_lists(tournaments)
        lists = self._hand_over_unknown(Sheet)
        self._hand_over_unknown(Step)
        Step.objects.filter(club=self.club, undoes__club=self.holding).update(undoes=None)
        self.log.changes.clear()
        sentences: list[Text] = [
            _(
                "The club’s file is imported. New players: %(players)s. Tournaments: %(tournaments)s."
                " Seasons: %(seasons)s. Casual lists: %(lists)s.",
                players=players,
                tournaments=len(tournaments),
                seasons=seasons,
                lists=lists,
            )
        ]
        if known := len(self.reader.tournaments) - len(tournaments):
            sentences.append(
                _("Tournaments that were here already, and stay as they are: %(known)s.", known=known)
            )
        remarks = list(self.log.mentions)
        summary = joined(sentences, " ")
        for old, new in self.addresses.items():
            self.log.mention(_("%(old)s was taken, and is %(new)s here.", old=old, new=new))
        return Arrival(self.log.step(summary), joined([summary, *remarks], " "), self.addresses)

    def _settings(self) -> None:
        """A club that has played here keeps its own, but never comes to show more of a name."""
        club, given = self.club, self.reader.settings
        settings = {
            "categories": list(dict.fromkeys([*club.categories, *given.categories])),
            "short_names": club.short_names or given.short_names,
        }
        if not Tournament.objects.filter(club=club, demo=False).exists():
            settings |= {"name": given.name, "place_points": given.place_points}
            Treasury.objects.filter(club=club).delete()
            if self.reader.treasury:
                Treasury.objects.create(club=club, currency=self.reader.treasury.currency)
        Club.objects.filter(pk=club.pk).update(**settings)

    def _players(self, by_name: bool) -> int:
        before = self.club.players.count()
        held = self.reader.players_to_bring()
        own = players_take_in(self.log, [Player(**details_of(each)) for each in held], by_name=by_name)
        ids = [(old.pk, new.pk) for old, new in zip(held, own, strict=True)]
        self.player_ids = {str(old.uuid): new.pk for old, new in zip(held, own, strict=True)}
        for start in range(0, len(ids), _ROWS_AT_A_TIME):
            some = dict(ids[start : start + _ROWS_AT_A_TIME])
            new_id = models.Case(*(models.When(player=old, then=new) for old, new in some.items()))
            Entrant.objects.filter(player__in=some).update(player=new_id)
            Seat.objects.filter(player__in=some).update(player=new_id)
        return self.club.players.count() - before

    def _tournaments(self) -> list[Tournament]:
        # Asked again, since the same file may have been on its way twice.
        known = _tournament_uuids(self.club)
        held = dict(Event.with_deleted.filter(club=self.holding).values_list("uuid", "pk"))
        new = [each for each in self.reader.tournaments if each.uuid in held and each.uuid not in known]
        self._give_addresses(Tournament, new)
        for tournament in new:
            pk = held[tournament.uuid]
            Tournament.with_deleted.filter(pk=pk).update(slug=tournament.slug)
            Event.with_deleted.filter(pk=pk).update(
                club=self.club, deleted=tournament.deleted, stamp=new_stamp()
            )
        for model in (Sheet, Step):
            model.objects.filter(club=self.holding, event__club=self.club).update(club=self.club)
        return new

    def _seasons(self, arrived: set[UUID]) -> int:
        """A season that the club has keeps its rankings, and gains the evenings that have just come."""
        tournaments = {
            each.uuid: each for each in Tournament.with_deleted.filter(club=self.club).defer("plan")
        }
        season_of = dict(
            Evening.objects.filter(season__club=self.club).values_list("tournament__uuid", "season")
        )
        own = {
            each.pk: each for each in Season.with_deleted.filter(club=self.club).prefetch_related("tables")
        }
        new = []
        for listed in self.reader.seasons:
            sharing = (own[season_of[uuid]] for uuid in listed.evenings if season_of.get(uuid) in own)
            alike = (season for season in own.values() if _is_alike(season, listed))
            if season := next(sharing, None) or next(alike, None):
                del own[season.pk]
                self.season_ids[listed.season.slug] = season.pk
                evenings_join(
                    self.log, season, [tournaments[uuid] for uuid in listed.evenings if uuid in arrived]
                )
            else:
                new.append(listed)
        slugs = [each.season.slug for each in new]
        self._give_addresses(Season, [each.season for each in new])
        for slug, listed in zip(slugs, new, strict=True):
            listed.season.club = self.club
            listed.season.save()
            self.season_ids[slug] = listed.season.pk
            for table in listed.tables:
                table.season = listed.season
            SeasonTable.objects.bulk_create(listed.tables)
            free = [
                tournaments[uuid] for uuid in listed.evenings if uuid in tournaments and uuid not in season_of
            ]
            evenings_join(self.log, listed.season, free)
        return len(new)

    def _club_lists(self, arrived: list[Tournament]) -> None:
        arrival = ListsArrival(
            self.club,
            self.reader.file,
            tournaments=[each.uuid for each in arrived],
            players=self.player_ids,
            seasons=self.season_ids,
            give_addresses=self._give_addresses,
        )
        with naming_the_place():
            arrival.store(self.reader.lists)

    def _hand_over_unknown(self, model: type[Sheet | Step]) -> int:
        """Casual lists, or steps of the club's log. Each is known by the microsecond in which it was made."""
        known = model.objects.filter(club=self.club, event=None).values("created")
        return (
            model.objects.filter(club=self.holding, event=None)
            .exclude(created__in=known)
            .update(club=self.club)
        )

    def _give_addresses(self, model: type[models.Model], rows: Sequence[Any]) -> None:
        """An address is taken even by what is deleted, since that may be another club's."""
        taken = set(
            model._base_manager.filter(slug__in=[row.slug for row in rows]).values_list("slug", flat=True)
        )
        wanted = {row.slug for row in rows}
        for row in rows:
            if row.slug in taken:
                old, stem = row.get_absolute_url(), f"{self.club.slug[:20]}-{row.slug}"[:55]
                similar = model._base_manager.filter(slug__startswith=stem).values_list("slug", flat=True)
                row.slug = _first_free(stem, {*wanted, *similar})
                wanted.add(row.slug)
                if not getattr(row, "deleted", None):
                    self.addresses[old] = row.get_absolute_url()


def _first_free(stem: str, taken: set[str]) -> str:
    return next(slug for slug in chain([stem], (f"{stem}-{n}" for n in count(2))) if slug not in taken)


def _is_alike(season: Season, listed: ListedSeason) -> bool:
    """A mere namesake would rank the file's evenings differently."""

    def rankings(tables: Iterable[SeasonTable]) -> list[tuple[str, object]]:
        return [(table.name, table.options) for table in tables]

    same_rankings = rankings(season.tables.all()) == rankings(listed.tables)
    same_state = bool(season.deleted) == bool(listed.season.deleted)
    return season.name == listed.season.name and (not listed.evenings or (same_rankings and same_state))

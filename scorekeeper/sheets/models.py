import datetime
import secrets
from functools import cached_property
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from scorekeeper.audit.models import Authored
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.lookups import rows_by
from scorekeeper.clubs.models import NAME_LENGTH, Club, Event, Player
from scorekeeper.engines.game import Game
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import score_record
from scorekeeper.engines.results import Result

# How long a phone keeps a table's code.
LINK_DAYS = 7


def new_key() -> str:
    return secrets.token_hex(8)


class Check(models.TextChoices):
    CHECKED = "checked", gettext_lazy("checked")
    UNCHECKED = "unchecked", gettext_lazy("unchecked")
    TO_CHECK = "to-check", gettext_lazy("to check")


class Acceptance(models.TextChoices):
    NOT_ASKED = "not-asked"
    AWAITED = "awaited"
    ACCEPTED = "accepted"


class Sheet(models.Model):
    """One table's list. Its entries are the history; the fields from `contents` on are what they come to."""

    key = models.CharField(max_length=16, unique=True, default=new_key)
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="sheets")
    event = models.ForeignKey(Event, models.CASCADE, null=True, related_name="sheets")
    game = models.CharField(max_length=30)
    rules = models.JSONField(default=dict)
    created = models.DateTimeField(auto_now_add=True)
    # The secret in the table's QR code. `key` is public, and lets nobody write on a tournament's list.
    # At a casual table it is the other way round: `key` writes, and `link_key` only reads.
    link_key = models.CharField(max_length=16, unique=True, default=new_key)
    # A casual table's: the digest of its starter's secret, and the key that it had before any was replaced.
    starter = models.CharField(max_length=64, blank=True)
    first_key = models.CharField(max_length=16, blank=True)
    # A casual table's too. The lists of a regular round share a `regular_round`, which opens nothing.
    date = models.DateField(null=True, blank=True)
    note = models.CharField(max_length=200, blank=True)
    regular_round = models.UUIDField(null=True, db_index=True)
    # The uuid of the season's evening that holds a copy of it.
    counted_in = models.UUIDField(null=True, blank=True)

    # The record's `deals` or `totals` and what goes with them, and `closes_after`, a number of deals.
    contents = models.JSONField(default=dict)
    version = models.PositiveIntegerField(default=0)
    deals_played = models.PositiveIntegerField(default=0)
    length = models.PositiveIntegerField(null=True)
    finished = models.BooleanField(default=False)
    from_paper = models.BooleanField(default=False)
    checking = models.CharField(max_length=10, choices=Check, default=Check.CHECKED)
    # The table's word and the desk's on a finished list. Each new entry takes both back.
    confirmed = models.BooleanField(default=False)
    acceptance = models.CharField(max_length=10, choices=Acceptance, default=Acceptance.NOT_ASKED)

    _scored: tuple[str, Result] | None = None

    class Meta:
        # With all that standings read, so that the database never opens a row with its deals.
        indexes = [
            models.Index(
                fields=["event", "finished", "checking", "deals_played", "from_paper"], name="sheet_states"
            )
        ]

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.key])

    @property
    def played_on(self) -> datetime.date:
        return self.date or timezone.localdate(self.created)

    @property
    def outbox_name(self) -> str:
        """What a phone keeps its unsent deals under. It outlasts a change of address."""
        return reverse("sheet", args=[self.first_key or self.key])

    @property
    def company(self) -> str:
        """Who has which seat. A deal names seats, so it holds only for the company that its form showed."""
        return "".join(f"{seat.player_id or 0}," for seat in self.seat_list)

    @property
    def engine(self) -> Game[Any]:
        return GAMES[self.game]

    @property
    def deals(self) -> list[dict[str, Any]]:
        return list(self.contents.get("deals", []))

    @property
    def has_results(self) -> bool:
        return self.deals_played > 0 or self.from_paper

    @property
    def awaits_desk(self) -> bool:
        return self.acceptance == Acceptance.AWAITED

    @property
    def is_out(self) -> bool:
        return not self.finished or self.awaits_desk

    @cached_property
    def seat_list(self) -> list["Seat"]:
        seats = sorted(rows_by(Seat, sheet_id=self.pk), key=lambda seat: seat.number)
        seated = Player.objects.raw(_SEATED, [self.pk]) if any(seat.player_id for seat in seats) else []
        players = {player.pk: player for player in seated}
        for seat in seats:
            seat.sheet = self
            if seat.player_id in players:
                seat.player = players[seat.player_id]
        return seats

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seat_list]

    @property
    def record(self) -> dict[str, Any]:
        return self.record_with(self.contents)

    def record_with(self, contents: dict[str, Any]) -> dict[str, Any]:
        record = {"game": self.game, "rules": self.rules, "players": self.names, **contents}
        closes_after = record.pop("closes_after", None)
        if "totals" not in record:
            record.setdefault("deals", [])
        if closes_after is not None and ("totals" in record or len(record["deals"]) >= closes_after):
            record["closed"] = True
        return record

    @property
    def result(self) -> Result:
        return self.result_with(self.contents)

    def result_with(self, contents: dict[str, Any]) -> Result:
        """The last one is kept, since a deal's answer shows the list that was just scored to store it."""
        record = self.record_with(contents)
        if self._scored is None or self._scored[0] != repr(record):
            self._scored = repr(record), score_record(record)
        return self._scored[1]

    def refuse_deletion(self) -> None:
        # An imported result cannot be taken back in any other way.
        if self.has_results and not self.contents.get("as_written"):
            raise Conflict("has-results", _("A list of this seating has results. Take those back first."))


class Seat(models.Model):
    """A column of a sheet, with its bottom line. At a casual table it has a `guest` name and no player."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.RESTRICT, null=True, related_name="seats")
    guest = models.CharField(max_length=NAME_LENGTH, blank=True)
    # The series: sheets that are played at the same time, among which nobody has two seats.
    # `seat_totals` serves as its index.
    sitting = models.ForeignKey(
        "tournaments.Series",
        models.RESTRICT,
        null=True,
        related_name="seats",
        db_column="sitting",
        db_index=False,
    )

    total = models.BigIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    lost = models.PositiveIntegerField(default=0)
    won_sheet = models.BooleanField(default=False)
    # Games won and lost by contract, such as {"grand": [2, 1]}. Paper does not tell them.
    contracts = models.JSONField(default=dict)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["sheet", "number"], name="seat_taken_once"),
            models.UniqueConstraint(fields=["sitting", "player"], name="player_seated_once"),
        ]
        # With all that standings read.
        indexes = [
            models.Index(
                fields=["sitting", "player", "sheet", "number", "total", "won", "lost", "won_sheet"],
                name="seat_totals",
            )
        ]

    @property
    def name(self) -> str:
        return self.player.name if self.player else self.guest


_SEATED = f"""
    SELECT player.* FROM {Player._meta.db_table} player
    JOIN {Seat._meta.db_table} seat ON seat.player_id = player.id WHERE seat.sheet_id = %s
"""


class EntryKind(models.TextChoices):
    DEAL = "deal", gettext_lazy("entered")
    CORRECTION = "correction", gettext_lazy("corrected")
    TAKE_BACK = "take-back", gettext_lazy("taken back")
    TOTALS = "totals", gettext_lazy("totals from paper")
    TABLE = "table", gettext_lazy("change at the table")
    UNDO = "undo", gettext_lazy("undone")


class Entry(Authored):
    """One change to a sheet. Entries are only ever added; `change` is a `changes.Change`."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="entries")
    sequence = models.PositiveIntegerField()
    kind = models.CharField(max_length=20, choices=EntryKind)
    deal_number = models.PositiveIntegerField(null=True)
    change = models.JSONField()
    request_key = models.CharField(max_length=200, blank=True)
    # Tells one browser from another, and no more.
    device = models.CharField(max_length=16, blank=True)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["sequence"]
        constraints = [
            models.UniqueConstraint(fields=["sheet", "sequence"], name="entry_numbered_once"),
            models.UniqueConstraint(
                fields=["sheet", "request_key"],
                condition=~models.Q(request_key=""),
                name="request_stored_once",
            ),
        ]


class Verdict(models.TextChoices):
    WAITING = "waiting"
    TAKEN = "taken"
    REFUSED = "refused"


class LateDeal(models.Model):
    """A deal from a phone that came when its list took no more. It outlasts a seating that is taken back."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="late_deals")
    sheet_key = models.CharField(max_length=16, db_index=True)
    number = models.PositiveIntegerField()
    deal = models.JSONField()
    request_key = models.CharField(max_length=200, blank=True)
    verdict = models.CharField(max_length=10, choices=Verdict, default=Verdict.WAITING)

    class Meta:
        ordering = ["pk"]

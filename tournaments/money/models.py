"""What is agreed, and what has changed hands. What is owed is never stored: it follows from the lists.

Amounts are whole cents, or whatever the currency's smallest coin is.
"""

from typing import NamedTuple

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy

from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import NAME_LENGTH, Club
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Entrant, Tournament
from tournaments.money import validators
from tournaments.money_rules.amounts import EURO

TEXT_LENGTH = 200


class Treasury(models.Model):
    """A club without one counts in euros."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="treasury")
    currency = models.CharField(max_length=3, default=EURO.code)


class PrizeTable(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="prize_tables")
    name = models.CharField(max_length=NAME_LENGTH)
    # Of fixed sums. Blank in a table of percentages, whose figures are hundredths of a per cent.
    currency = models.CharField(max_length=3, blank=True)
    # Such as [{"players": 8, "prizes": [6000, 4000]}], the smallest field first.
    rows = models.JSONField(default=list)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["club", "name"], name="prize_table_named_once")]


class Destination(models.TextChoices):
    POT = "pot", gettext_lazy("to the pot")
    CLUB = "club", gettext_lazy("to the club")


class Rate(NamedTuple):
    entry_fee: int
    stake: int
    lost_games: list[int]


class Terms(models.Model):
    """An event's fees and prizes, in the currency that the club had when they were first set."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="terms")
    currency = models.CharField(max_length=3, validators=[validators.known_currency])

    entry_fee = models.PositiveBigIntegerField(default=0)
    entry_fee_to = models.CharField(max_length=4, choices=Destination, default=Destination.POT)
    # Whether those who have paid it and never play get it back.
    no_shows_refunded = models.BooleanField(default=True)
    # For each series.
    stake = models.PositiveBigIntegerField(default=0)
    stake_to = models.CharField(max_length=4, choices=Destination, default=Destination.POT)
    # For the first lost game of a series, the second, and so on. The last holds for all further ones.
    lost_games = models.JSONField(default=list, blank=True, validators=[validators.amounts])
    lost_games_to = models.CharField(max_length=4, choices=Destination, default=Destination.CLUB)
    # From each player of the table, for each passed deal. It goes where the lost games go.
    passed_deal = models.PositiveBigIntegerField(default=0)
    # From a member who misses this evening of a season, on the next one that they come to.
    absence = models.PositiveBigIntegerField(default=0)
    # Where these are empty, guests pay what members do.
    guest_entry_fee = models.PositiveBigIntegerField(null=True, blank=True)
    guest_stake = models.PositiveBigIntegerField(null=True, blank=True)
    guest_lost_games = models.JSONField(default=list, blank=True, validators=[validators.amounts])

    # Copies of a prize table's name, currency and rows, so that a later change leaves old events alone.
    # Prizes that were typed for this event alone have no name.
    event_prizes = models.JSONField(null=True, blank=True, validators=[validators.prize_table])
    series_prizes = models.JSONField(null=True, blank=True, validators=[validators.prize_table])
    # The series' part of the pot, where both they and the event pay percentages.
    series_percent = models.PositiveSmallIntegerField(default=50, validators=[MaxValueValidator(100)])
    rounding = models.PositiveBigIntegerField(default=1, validators=[MinValueValidator(1)])
    # Such as [{"category": "women", "prizes": [1000, 500]}]. A ranking of teams stands there by its key.
    category_prizes = models.JSONField(default=list, blank=True, validators=[validators.category_prizes])
    # Whether a category's prize passes over those who have one of the event's already.
    one_prize_each = models.BooleanField(default=False)

    # Whether the event's prizes in kind begin at the first place that wins no money.
    goods_after_money = models.BooleanField(default=False)

    def rate(self, *, guest: bool) -> Rate:
        if not guest:
            return Rate(self.entry_fee, self.stake, self.lost_games)
        return Rate(
            self.entry_fee if self.guest_entry_fee is None else self.guest_entry_fee,
            self.stake if self.guest_stake is None else self.guest_stake,
            self.guest_lost_games or self.lost_games,
        )

    @property
    def guest_rate(self) -> Rate | None:
        """None if it is the members'."""
        return None if self.rate(guest=True) == self.rate(guest=False) else self.rate(guest=True)

    @property
    def charges_lost_games(self) -> bool:
        return any([*self.lost_games, *self.guest_lost_games])

    @property
    def has_prizes(self) -> bool:
        with_money = self.event_prizes or self.series_prizes or self.category_prizes
        return bool(with_money or PrizeInKind.objects.filter(tournament=self.tournament_id).exists())

    def refuse_deletion(self) -> None:
        if self.tournament.payments.exists() or self.tournament.cash_entries.exists():
            raise Conflict("has-payments", _("Money has been paid here. Take the payments back first."))


class PrizeInKind(models.Model):
    """Within a ranking, the earlier row goes to the better place."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="prizes_in_kind")
    # A category, or the key of a ranking of teams. Blank for the event itself.
    category = models.CharField(max_length=NAME_LENGTH, blank=True)
    text = models.CharField(max_length=TEXT_LENGTH)

    class Meta:
        ordering = ["pk"]


class Concession(models.Model):
    entrant = models.OneToOneField(Entrant, models.CASCADE, related_name="concession")
    plays_free = models.BooleanField(default=False)
    no_prize = models.BooleanField(default=False)
    # From the fee for the evenings that they missed before this one.
    excused = models.BooleanField(default=False)
    # Whether they pay as a guest. Left open, their record tells.
    guest = models.BooleanField(null=True, blank=True)


class Purpose(models.TextChoices):
    ENTRY = "entry", gettext_lazy("Entry fee")
    SERIES = "series", gettext_lazy("Stake and lost games")
    ABSENCE = "absence", gettext_lazy("Missed evenings")
    PRIZE = "prize", gettext_lazy("Prize")


class Payment(models.Model):
    """Into the cash box; out of it, such as a prize or a refund, if `amount` is below zero."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="payments")
    entrant = models.ForeignKey(Entrant, models.RESTRICT, related_name="payments")
    purpose = models.CharField(max_length=10, choices=Purpose)
    # 0 for the event as a whole. A number and no key, so that a payment outlives its series.
    series = models.PositiveSmallIntegerField(default=0)
    amount = models.BigIntegerField()
    # Shared by the payments that one tap noted, and rising. With 0 a payment stands alone.
    tick = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["pk"]


class CashKind(models.TextChoices):
    COST = "cost", gettext_lazy("A cost, such as the hall or food")
    INCOME = "income", gettext_lazy("Income, such as from a sponsor")
    PUT_IN = "put-in", gettext_lazy("Put into the box, such as change")
    TAKEN_OUT = "taken-out", gettext_lazy("Not in the box, such as fees paid into the bank")


class CashEntry(models.Model):
    """Money that is no player's fee or prize. What is only put in or taken out makes the club no richer."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="cash_entries")
    kind = models.CharField(max_length=10, choices=CashKind)
    text = models.CharField(max_length=TEXT_LENGTH)
    amount = models.PositiveBigIntegerField()
    # Whether income swells the pot, or a cost comes out of it.
    pot = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    @property
    def into_box(self) -> int:
        return self.amount if self.kind in (CashKind.INCOME, CashKind.PUT_IN) else -self.amount

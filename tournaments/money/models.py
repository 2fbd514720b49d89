"""What is agreed, and what has changed hands. What is owed is never stored: it follows from the lists.

Amounts are whole cents, or whatever the currency's smallest coin is.
"""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy

from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import NAME_LENGTH, Club
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Entrant, Tournament
from tournaments.money import validators
from tournaments.money_rules.amounts import EURO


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

    # Copies of a prize table's name, currency and rows, so that a later change leaves old events alone.
    event_prizes = models.JSONField(null=True, blank=True, validators=[validators.prize_table])
    series_prizes = models.JSONField(null=True, blank=True, validators=[validators.prize_table])
    # The series' part of the pot, where both they and the event pay percentages.
    series_percent = models.PositiveSmallIntegerField(default=50, validators=[MaxValueValidator(100)])
    rounding = models.PositiveBigIntegerField(default=1, validators=[MinValueValidator(1)])
    # Such as [{"category": "women", "prizes": [1000, 500]}].
    category_prizes = models.JSONField(default=list, blank=True, validators=[validators.category_prizes])
    # Whether a category's prize passes over those who have one of the event's already.
    one_prize_each = models.BooleanField(default=False)

    def refuse_deletion(self) -> None:
        if self.tournament.payments.exists():
            raise Conflict("has-payments", _("Money has been paid here. Take the payments back first."))


class Concession(models.Model):
    entrant = models.OneToOneField(Entrant, models.CASCADE, related_name="concession")
    plays_free = models.BooleanField(default=False)
    no_prize = models.BooleanField(default=False)


class Purpose(models.TextChoices):
    ENTRY = "entry", gettext_lazy("Entry fee")
    SERIES = "series", gettext_lazy("Stake and lost games")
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

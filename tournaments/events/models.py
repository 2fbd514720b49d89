from functools import cached_property
from typing import Any

from django.core.validators import MaxValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from scorekeeper.audit.journal import overtaken
from scorekeeper.clubs.models import NAME_LENGTH, Event, Player
from scorekeeper.engines.game import Game
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.options import Rules
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Seat, Sheet
from tournaments.events.validators import validate_tie_breaks
from tournaments.models import draw_lot
from tournaments.standings.metrics import USUAL_TIE_BREAKS

MAX_ENTRANTS = 2000
MAX_SERIES = 30


def usual_tie_breaks() -> list[str]:
    return [metric.key for metric in USUAL_TIE_BREAKS]


class Tournament(Event):
    """`game` and `rules` are what a new series gets."""

    slug = models.SlugField(max_length=60, unique=True)
    game = models.CharField(max_length=30)
    rules = models.JSONField(default=dict)
    # Copied from the club, so that a later change there leaves old results alone.
    place_points = models.JSONField(default=list)
    # The series of the seating plan that are still to come, as tables of start numbers.
    plan = models.JSONField(default=list)
    # How many of a team count in a series. Left empty, it is the commonest size.
    team_size = models.PositiveSmallIntegerField(null=True, blank=True)
    # The keys of metrics, in their order.
    tie_breaks = models.JSONField(default=usual_tie_breaks, blank=True, validators=[validate_tie_breaks])
    # Whether those who are level after them share a place. Otherwise the lot parts them.
    share_places = models.BooleanField(default=False)
    # So many of each player's worst series do not count.
    struck_series = models.PositiveSmallIntegerField(
        default=0, validators=[MaxValueValidator(MAX_SERIES - 1)]
    )
    # The per cent of their points that players take into a final. Left empty, it is a series like any other.
    final_carries = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=[MaxValueValidator(100)]
    )
    # An event that was finished in format 1 keeps its places: every list and every team is simply added up.
    plain_sums = models.BooleanField(default=False)
    # Made with invented players, who go when it is deleted for good.
    demo = models.BooleanField(default=False)

    def get_absolute_url(self) -> str:
        return reverse("standings", args=[self.slug])

    @property
    def desk_url(self) -> str:
        return reverse("desk", args=[self.slug])

    @property
    def ranking_settings(self) -> dict[str, Any]:
        names = ("tie_breaks", "share_places", "struck_series", "final_carries")
        return {name: getattr(self, name) for name in names}


class SeatingWay(models.TextChoices):
    LOT = "lot", gettext_lazy("By lot")
    PLAN = "plan", gettext_lazy("By a plan in which nobody meets twice")
    STANDING = "standing", gettext_lazy("By the standing so far")
    TYPED = "typed", gettext_lazy("Typed in")
    CARDS = "cards", gettext_lazy("Players draw seat cards")


class Series(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="series")
    number = models.PositiveSmallIntegerField()
    game = models.CharField(max_length=30)
    rules = models.JSONField(default=dict)
    # Blank until the series is seated.
    seating = models.CharField(max_length=10, choices=SeatingWay, blank=True)
    seed = models.BigIntegerField(null=True)
    # In a final, only so many of the best play.
    best = models.PositiveIntegerField(null=True)
    # The start numbers of those who were here when it was seated, and chose not to play it.
    sitting_out = models.JSONField(default=list)
    # The preview of its seating: a `queries.drafts.Draft`.
    draft = models.JSONField(null=True)
    held_back = models.BooleanField(default=False)
    # Dropped after it was seated: its lists are kept, and count for nothing.
    dropped = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["tournament", "number"], name="series_numbered_once")]

    @property
    def engine(self) -> Game[Any]:
        return GAMES[self.game]

    @cached_property
    def rules_in_force(self) -> Rules:
        rules: Rules = self.engine.read_rules(self.rules)
        return rules

    @property
    def table_range(self) -> range:
        return self.engine.player_counts(self.rules_in_force)

    @property
    def has_own_game(self) -> bool:
        return (self.game, self.rules) != (self.tournament.game, self.tournament.rules)

    def refuse_deletion(self) -> None:
        if self.seating:
            raise overtaken()


class Table(models.Model):
    series = models.ForeignKey(Series, models.RESTRICT, related_name="tables")
    number = models.PositiveSmallIntegerField()
    sheet = models.OneToOneField(Sheet, models.CASCADE, related_name="table")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["series", "number"], name="table_numbered_once")]


class Attendance(models.TextChoices):
    EXPECTED = "expected", gettext_lazy("not checked in")
    PRESENT = "present", gettext_lazy("present")
    LEFT = "left", gettext_lazy("left")
    # Entered only for a list that was played ahead or caught up, which counts in a season.
    ELSEWHERE = "elsewhere", gettext_lazy("plays on another day")


def entrant_label(name: str, start_number: int) -> str:
    """Tells two players of one name apart, and is accepted wherever a name is."""
    return f"{name} ({start_number})"


class Entrant(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="entrants")
    start_number = models.PositiveIntegerField()
    attendance = models.CharField(max_length=10, choices=Attendance, default=Attendance.PRESENT)
    # The last tie-break, drawn once.
    lot = models.BigIntegerField(default=draw_lot)
    tied_table = models.PositiveSmallIntegerField(null=True)
    # The categories in this event, for a copy: it gets no birth dates to work them out from.
    ranked_as = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["start_number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "start_number"], name="start_number_given_once"),
            models.UniqueConstraint(fields=["tournament", "player"], name="player_entered_once"),
        ]

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def label(self) -> str:
        return entrant_label(self.name, self.start_number)

    @property
    def ranked_in(self) -> int:
        """For the journal, which stamps that event."""
        return int(self.tournament_id)

    @property
    def present(self) -> bool:
        return self.attendance == Attendance.PRESENT

    @property
    def seats(self) -> models.QuerySet[Seat]:
        return Seat.objects.filter(sheet__event=self.tournament_id, player=self.player_id)

    def refuse_deletion(self) -> None:
        if self.seats.exists():
            raise overtaken()


class Bye(models.Model):
    """A series that a player sits out for want of an opponent. It scores as a list won."""

    series = models.ForeignKey(Series, models.RESTRICT, related_name="byes")
    entrant = models.ForeignKey(Entrant, models.RESTRICT, related_name="byes")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "entrant"], name="bye_given_once")]


class Adjustment(models.Model):
    """A penalty or a bonus. With `zeroes`, the player's list of that series counts as nothing."""

    entrant = models.ForeignKey(Entrant, models.RESTRICT, related_name="adjustments")
    series = models.ForeignKey(Series, models.RESTRICT, null=True, related_name="adjustments")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="adjustments")
    points = models.IntegerField(default=0)
    zeroes = models.BooleanField(default=False)
    reason = models.CharField(max_length=200)
    # Without a `series`, it falls on the teams that the player has in these series; 0 is none.
    team_series = models.PositiveSmallIntegerField(default=1)
    pair_series = models.PositiveSmallIntegerField(default=1)
    mixed_series = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["pk"]

    @property
    def summary(self) -> Text:
        points = f"{self.points:+d}".replace("-", "−")
        if self.series is None:
            return joined([points])
        if self.zeroes:
            return _("series %(series)s set to %(points)s", series=self.series.number, points=self.points)
        return _("%(points)s in series %(series)s", points=points, series=self.series.number)

    def falls_on(self, membership: "Membership") -> bool:
        """For one that belongs to no series, and a membership of its player."""
        series = {
            TeamKind.TEAM: self.team_series,
            TeamKind.PAIR: self.pair_series,
            TeamKind.MIXED: self.mixed_series,
        }
        return membership.covers(series[TeamKind(membership.team.kind)])


class TeamKind(models.TextChoices):
    """A player can be in one of each, and each has its own ranking."""

    TEAM = "team", gettext_lazy("Team")
    PAIR = "pair", gettext_lazy("Tandem")
    MIXED = "mixed", gettext_lazy("Mixed pair")

    @property
    def is_pair(self) -> bool:
        return self != TeamKind.TEAM

    @property
    def ranking_key(self) -> str:
        return {TeamKind.TEAM: "teams", TeamKind.PAIR: "pairs", TeamKind.MIXED: "mixed-pairs"}[self]

    @property
    def ranking_title(self) -> str:
        titles = {
            TeamKind.TEAM: gettext("Teams"),
            TeamKind.PAIR: gettext("Tandems"),
            TeamKind.MIXED: gettext("Mixed pairs"),
        }
        return titles[self]


class Team(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="teams")
    kind = models.CharField(max_length=10, choices=TeamKind)
    name = models.CharField(max_length=NAME_LENGTH)
    lot = models.BigIntegerField(default=draw_lot)

    class Meta:
        ordering = ["-kind", "pk"]
        constraints = [models.UniqueConstraint(fields=["tournament", "kind", "name"], name="team_named_once")]


class Membership(models.Model):
    """The series that a player plays for a team: all of them, unless there was a substitution."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="memberships")
    entrant = models.ForeignKey(Entrant, models.RESTRICT, related_name="memberships")
    first_series = models.PositiveSmallIntegerField(default=1)
    last_series = models.PositiveSmallIntegerField(default=MAX_SERIES)

    class Meta:
        ordering = ["first_series", "pk"]

    @property
    def was_replaced(self) -> bool:
        return self.last_series < MAX_SERIES

    def covers(self, series_number: int) -> bool:
        return self.first_series <= series_number <= self.last_series

"""The shapes of the answers, for the schema. A test holds the real answers against them."""

from typing import Any

from rest_framework import serializers as s

from scorekeeper.web.action_routes import JSONObject


class Shape(s.Serializer[Any]):
    pass


class TournamentAnswer(Shape):
    slug = s.CharField()
    name = s.CharField()
    date = s.DateField()
    game = s.CharField()
    rules = JSONObject()
    series = s.IntegerField()
    public = s.BooleanField()
    finished = s.BooleanField()


class TablePlayers(Shape):
    number = s.IntegerField()
    players = s.ListField(child=s.CharField())
    start_numbers = s.ListField(child=s.IntegerField())


class TableAnswer(TablePlayers):
    sheet = s.CharField()
    deals_played = s.IntegerField()
    finished = s.BooleanField()
    confirmed = s.BooleanField(help_text="By the table.")
    acceptance = s.CharField(help_text="By the desk: not-asked, awaited or accepted.")


class SeriesAnswer(Shape):
    number = s.IntegerField()
    game = s.CharField()
    rules = JSONObject()
    seating = s.CharField(allow_null=True)
    seed = s.IntegerField(allow_null=True)
    held_back = s.BooleanField()
    dropped = s.BooleanField()
    tables = TableAnswer(many=True)
    byes = s.ListField(child=s.IntegerField())
    sitting_out = s.ListField(child=s.IntegerField())


class PreviewAnswer(Shape):
    number = s.IntegerField()
    preview = s.CharField()
    seating = s.CharField()
    seed = s.IntegerField()
    out_of_date = s.BooleanField()
    tables = TablePlayers(many=True)
    repeats = s.IntegerField(allow_null=True)
    gave_way = s.ListField(child=s.CharField())


def series_totals() -> s.ListField:
    return s.ListField(
        child=s.IntegerField(allow_null=True),
        help_text="The points of each of the answer's series; null where it was not played.",
    )


class Place(Shape):
    rank = s.IntegerField(help_text="The same for those who share a place.")
    total = s.IntegerField()
    won = s.IntegerField()
    lost = s.IntegerField()
    sheets_won = s.IntegerField()
    tie_break = s.CharField(allow_null=True, help_text="One of the tie_breaks, or lot, where one decided.")


class PlayerPlace(Place):
    player = s.CharField()
    start_number = s.IntegerField()


class PlayerStanding(PlayerPlace):
    club = s.CharField(allow_null=True)
    left = s.BooleanField()
    conversion = s.IntegerField(
        help_text="What converting between sizes of table added to the lists' points."
    )
    struck = s.ListField(
        child=s.IntegerField(), required=False, help_text="The numbers of the series that do not count."
    )
    carried = s.IntegerField(
        required=False, help_text="The points that a player of the final has started from."
    )
    adjustment = s.IntegerField()
    series = series_totals()


class TeamStanding(Place):
    id = s.IntegerField()
    team = s.CharField()
    members = s.ListField(child=s.IntegerField())
    counting = s.ListField(
        child=s.ListField(child=s.IntegerField()),
        help_text="For each of the answer's series, the start numbers of the members who count.",
    )
    adjustment = s.IntegerField()
    series = series_totals()


class CategoryStandings(Shape):
    category = s.CharField()
    standings = PlayerPlace(many=True)


class BestOfSeries(Shape):
    number = s.IntegerField()
    game = s.CharField()
    best = PlayerPlace(many=True)
    converted_to = s.IntegerField(
        allow_null=True, help_text="The size of table that points are converted to, where sizes differ."
    )


class AdjustmentAnswer(Shape):
    id = s.IntegerField()
    start_number = s.IntegerField()
    series = s.IntegerField(allow_null=True)
    points = s.IntegerField()
    zeroes = s.BooleanField()
    reason = s.CharField()


class StandingsAnswer(Shape):
    slug = s.CharField()
    title = s.CharField()
    date = s.DateField()
    finished = s.BooleanField()
    final = s.BooleanField(help_text="Finished, with no series held back and no list out.")
    status = s.CharField(help_text="How far the event has got, in words.")
    ranked_by = s.CharField(help_text="points, sheets-won or place-points")
    tie_breaks = s.ListField(child=s.CharField())
    share_places = s.BooleanField()
    struck_series = s.IntegerField(help_text="How many of each player's worst series do not count.")
    final_carries = s.IntegerField(
        allow_null=True, help_text="The per cent of their points that players take into a final."
    )
    series = BestOfSeries(many=True)
    held_back = s.ListField(child=s.IntegerField())
    standings = PlayerStanding(many=True)
    team_size = s.IntegerField(allow_null=True, help_text="How many of a team count in each series.")
    teams = TeamStanding(many=True)
    pairs = TeamStanding(many=True, help_text="The tandems.")
    mixed_pairs = TeamStanding(many=True)
    categories = CategoryStandings(many=True)
    adjustments = AdjustmentAnswer(many=True)

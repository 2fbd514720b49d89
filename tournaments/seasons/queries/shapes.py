"""The shapes of the API's answers about seasons, for its schema."""

from rest_framework import serializers as s

from scorekeeper.web.action_routes import JSONObject, StepAnswer
from tournaments.events.queries.shapes import Shape
from tournaments.standings.season_results import Source


class SeasonAnswer(Shape):
    slug = s.CharField()
    name = s.CharField()
    public = s.BooleanField()


class NewTableAnswer(StepAnswer):
    id = s.IntegerField()


class SeasonEvening(Shape):
    slug = s.CharField()
    name = s.CharField()
    date = s.DateField()


class SeasonPlace(Shape):
    rank = s.IntegerField(allow_null=True, help_text="Null below an average's minimum.")
    player = s.CharField()
    player_id = s.IntegerField(allow_null=True, help_text="Null for a hidden player.")
    figure = s.FloatField(help_text="sum / divisor + bonus, to two places.")
    sum = s.IntegerField()
    divisor = s.IntegerField()
    bonus = s.IntegerField()
    played = s.IntegerField()
    attended = s.IntegerField()
    sheets_won = s.IntegerField()
    won = s.IntegerField()
    lost = s.IntegerField()
    tie_break = s.CharField(allow_null=True)


class SeasonTableHead(Shape):
    id = s.IntegerField()
    name = s.CharField()
    rule = JSONObject(help_text="As add-table takes it.")
    explanation = s.CharField()


class SeasonTableInBrief(SeasonTableHead):
    standings = SeasonPlace(many=True)


class SeasonStandingsAnswer(SeasonAnswer):
    evenings = SeasonEvening(many=True)
    tables = SeasonTableInBrief(many=True)


class SeasonResult(Shape):
    evening = s.CharField(allow_null=True)
    series = s.IntegerField(allow_null=True)
    source = s.ChoiceField([str(each) for each in Source])  # type: ignore[assignment]
    points = s.IntegerField(allow_null=True)
    place = s.IntegerField(allow_null=True)
    worth = s.IntegerField()
    struck = s.BooleanField()


class PlaceAfterEvening(Shape):
    evening = s.CharField()
    position = s.IntegerField(
        allow_null=True, help_text="The unranked follow the ranked. Null before a result."
    )


class SeasonPlaceInFull(SeasonPlace):
    results = SeasonResult(many=True)
    race = PlaceAfterEvening(many=True)


class SeasonTableAnswer(SeasonTableHead):
    standings = SeasonPlaceInFull(many=True)

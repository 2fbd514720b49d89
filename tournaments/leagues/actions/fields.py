"""Teams and their players, as they are typed on a page or sent to the API."""

import datetime
import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator
from django.utils.translation import gettext
from rest_framework import serializers

from scorekeeper.people.queries.matching import Person
from scorekeeper.web.api import Serializer
from scorekeeper.web.fields import DateField, LinesField, NameField, PlayerNameField
from tournaments.leagues.models import VENUE_LENGTH
from tournaments.leagues.services.squads import NewSquad

_OPTIONAL: dict[str, Any] = {"required": False, "allow_blank": True, "allow_null": True}


class SquadPlayerRequest(Serializer):
    name = serializers.CharField()
    pass_number = serializers.CharField(**_OPTIONAL)


class SquadRequest(Serializer):
    name = serializers.CharField()
    club = serializers.CharField(**_OPTIONAL)
    venue = serializers.CharField(**_OPTIONAL)
    players = SquadPlayerRequest(many=True, required=False)


def _columns(line: str, names: tuple[str, ...]) -> dict[str, Any]:
    return dict(zip(names, re.split(r"[;\t]", line.strip(), maxsplit=len(names) - 1), strict=False))


def _player_line(name: str, pass_number: str) -> str:
    return f"{name}; {pass_number}".strip() if pass_number or ";" in name else name


def typed_teams(teams: Iterable[NewSquad]) -> str:
    """As `TeamsField` reads them."""
    blocks = []
    for team in teams:
        heading = "; ".join(each.replace(";", ",") for each in (team.name, team.home_club, team.venue))
        players = (_player_line(each.name, each.pass_number) for each in team.players)
        blocks.append("\n".join([heading.rstrip("; "), *players]))
    return "\n\n".join(blocks)


def _person(given: dict[str, Any]) -> Person:
    pass_number = NameField(required=False).clean(given.get("pass_number"))
    return Person(PlayerNameField().clean(given["name"]), pass_number=pass_number)


def _squad(given: dict[str, Any], players: list[Person]) -> NewSquad:
    return NewSquad(
        NameField().clean(given["name"]),
        players,
        NameField(required=False).clean(given.get("club")),
        NameField(required=False, max_length=VENUE_LENGTH).clean(given.get("venue")),
    )


class MatchDateField(DateField):
    """Leaves room for the days and deadlines that follow it."""

    default_validators = [MaxValueValidator(datetime.date(9000, 1, 1))]


class PlayersField(LinesField):
    """One a line: a name, and perhaps a pass number after a semicolon."""

    widget = forms.Textarea({"rows": 8})

    def api_field(self, **common: Any) -> Any:
        return SquadPlayerRequest(many=True, **common)

    def clean_line(self, line: Any) -> Person:
        if isinstance(line, dict):
            return _person(line)
        name, semicolon, pass_number = line.strip().replace("\t", ";").rpartition(";")
        return _person({"name": name, "pass_number": pass_number} if semicolon else {"name": line})

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        return "\n".join(_player_line(each["name"], each["pass_number"]) for each in value)


class TeamsField(LinesField):
    """An empty line parts two teams. A team's first line is its name, club and venue; its players follow."""

    widget = forms.Textarea({"rows": 12})

    def api_field(self, **common: Any) -> Any:
        return SquadRequest(many=True, **common)

    def to_python(self, value: Any) -> list[NewSquad]:
        return self._typed(value) if isinstance(value, str) else self._sent(value or [])

    def _typed(self, typed: str) -> list[NewSquad]:
        lines = typed.splitlines()
        if len(lines) > self.max_lines:
            raise ValidationError(gettext("That is more than %(limit)s lines.") % {"limit": self.max_lines})
        teams: list[NewSquad] = []
        players: list[Person] | None = None
        for number, line in enumerate(lines, 1):
            try:
                if not line.strip():
                    players = None
                elif players is None:
                    players = []
                    teams.append(_squad(_columns(line, ("name", "club", "venue")), players))
                else:
                    players.append(PlayersField().clean_line(line))
            except ValidationError as error:
                raise ValidationError(self.placed(number, error.messages[0])) from error
        return teams

    def _sent(self, sent: list[dict[str, Any]]) -> list[NewSquad]:
        teams = []
        for number, team in enumerate(sent, 1):
            try:
                teams.append(_squad(team, list(map(_person, team.get("players", [])))))
            except ValidationError as error:
                values = {"number": number, "message": error.messages[0]}
                raise ValidationError(gettext("Team %(number)s: %(message)s") % values) from error
        return teams

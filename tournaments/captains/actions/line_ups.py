"""Line-ups, substitutes and seating, for a captain who has read nothing."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Player, Role
from scorekeeper.engines import phrases
from scorekeeper.engines.errors import RuleError
from scorekeeper.web.fields import NumberField, RowField
from tournaments.captains.queries.line_ups import next_series, playing_for
from tournaments.captains.services import line_ups
from tournaments.events.actions.base import TournamentAction, deals_played_field
from tournaments.events.models import MAX_SERIES
from tournaments.leagues.actions.fields import PlayersField
from tournaments.leagues.models import Match, Side


class MatchAction(TournamentAction):
    role = Role.DESK
    has_current: ClassVar[tuple[str, ...]] = ()

    @property
    def match(self) -> Match:
        return self.subject.match

    @cached_property
    def sides(self) -> list[Side]:
        return list(self.match.sides.select_related("squad", "team"))


def _choices_for(side: Side) -> dict[str, Player]:
    """By name: the squad, then whoever else has played for it today. Namesakes get a number."""
    guests = side.team.memberships.select_related("entrant__player")
    players = [each.player for each in side.squad.members.select_related("player")]
    choices: dict[str, Player] = {}
    for place, player in enumerate(dict.fromkeys([*players, *(each.entrant.player for each in guests)]), 1):
        choices[f"{player.name} ({place})" if player.name in choices else player.name] = player
    return choices


def _others_field(label: Any, rows: int) -> PlayersField:
    return PlayersField(
        label=label,
        help_text=_("Name; pass number. They can play, and the league's manager is told."),
        required=False,
        widget=forms.Textarea({"rows": rows}),
    )


class GiveLineUp(MatchAction):
    key = "line-up"
    section = "match-line-ups"
    title = _("Line-up")
    explanation = _("Tick the four who play. A team can also play with three.")
    button = _("Save the line-up")

    team = RowField(label=_("Team"), widget=forms.HiddenInput)
    players = forms.MultipleChoiceField(
        label=_("Players"), required=False, widget=forms.CheckboxSelectMultiple
    )
    others = _others_field(_("Players who are not in the squad, one a line"), 2)
    absent = forms.BooleanField(label=_("The team has not come, or has gone home"), required=False)

    def prepare(self) -> None:
        self.rows("team").offer({side.squad.name: (side.squad.name, side) for side in self.sides})
        self.choices: dict[str, Player] = {}

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        side = self.rows("team").rows.get(str(given.get("team")))
        if side is None:
            self.fields["team"].widget = forms.Select()
            self.set_choices("team", self.rows("team").choices)
            return {}
        self.choices = _choices_for(side)
        self.set_choices("players", [(name, name) for name in self.choices])
        self.fields["players"].label = side.squad.name
        if (series := next_series(self.match)) and series.number > 1:
            label = gettext("%(team)s, from series %(series)s on")
            self.fields["players"].label = label % {"team": side.squad.name, "series": series.number}
        playing = [entrant.player for entrant in playing_for(side)]
        return {"players": [name for name, player in self.choices.items() if player in playing]}

    def perform(self, **values: Any) -> Step | None:
        step = line_ups.line_up_give(
            side=values["team"],
            actor=self.actor,
            members=[self.choices[name] for name in values["players"]],
            others=values["others"],
            absent=values["absent"],
        )
        return self.outcome(step)


class SendOnSubstitute(MatchAction):
    key = "send-on"
    section = "match-line-ups"
    title = _("A substitute comes on")
    explanation = _(
        "The team keeps the points of both. On paper, add up the column, and let the substitute begin at 0."
    )
    button = _("Substitute")
    has_current = ("series",)

    player = RowField(label=_("Who is replaced"))
    substitute = RowField(label=_("The substitute"), required=False)
    other = _others_field(_("Or somebody who is not in the squad"), 1)
    series = RowField(label=_("From series"))
    after_deal = deals_played_field(
        _("At their table, in that series; 0 if it has not begun. A phone's list knows.")
    )

    def prepare(self) -> None:
        self.entrants = {each.label: (side, each) for side in self.sides for each in playing_for(side)}
        self.rows("player").offer({label: (label, found) for label, found in self.entrants.items()})

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The choices follow from who is replaced, so the page's link names them."""
        leaver = self.given_entrant(given)
        if leaver is None or leaver.label not in self.entrants:
            return {}
        side = self.entrants[leaver.label][0]
        keys = dict.fromkeys([str(given["player"]), leaver.label])
        self.rows("player").offer(dict.fromkeys(keys, (leaver.label, (side, leaver))))
        playing = [entrant.player for entrant in playing_for(side)]
        free = {name: (name, player) for name, player in _choices_for(side).items() if player not in playing}
        self.rows("substitute").offer(free, "–")
        in_play = set(leaver.seats.filter(sheet__finished=False).values_list("sitting", flat=True))
        coming = next_series(self.match)
        offered = [each for each in self.all_series if each.pk in in_play or each == coming]
        label = gettext("Series %(number)s")
        self.rows("series").offer({each.number: (label % {"number": each.number}, each) for each in offered})
        self.fields["series"].error_messages["required"] = gettext("This player has no series left to play.")
        if not in_play:
            self.fields["after_deal"].widget = forms.HiddenInput()
        return {"series": offered[0].number} if offered else {}

    def perform(self, **values: Any) -> Step:
        named = [*filter(None, [values["substitute"]]), *values["other"]]
        if len(named) != 1:
            raise RuleError("one-substitute", phrases.gettext("Name one substitute."), "substitute")
        side, leaver = values["player"]
        return line_ups.substitute_send_on(
            side=side,
            actor=self.actor,
            leaver=leaver,
            substitute=named[0],
            series=values["series"],
            after_deal=values["after_deal"],
        )


class SeatMatch(MatchAction):
    key = "seat-match"
    title = _("Seat the next series")
    explanation = _("Each table gets one player of each team, and the teams take turns at keeping the list.")
    button = _("Seat")

    number = NumberField(
        label=_("Series"), required=False, min_value=1, max_value=MAX_SERIES, widget=forms.HiddenInput
    )
    whole_match = forms.BooleanField(
        label=_("Seat all series now, to print their lists beforehand"), required=False
    )

    def perform(self, **values: Any) -> Step:
        *self.earlier, last = line_ups.match_seat(match=self.match, actor=self.actor, **values)
        return last

    def notice(self) -> str:
        return gettext("All series are seated.") if self.earlier else ""

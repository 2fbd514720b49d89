"""Teams, pairs and substitutes."""

from django import forms
from django.utils.translation import gettext_lazy as _

from scorekeeper.web.fields import NameField, RowField
from tournaments.events.actions.base import EntrantField, EntrantsField, PlainAction, SeriesField
from tournaments.events.models import TeamKind
from tournaments.events.services import teams


class AddTeam(PlainAction):
    key = "add-team"
    section = "teams"
    title = _("Enter a team or a pair")
    explanation = _("Its members' points are added up, and they are seated apart.")
    button = _("Enter")
    creates = True
    service = teams.team_add

    kind = forms.ChoiceField(
        label=_("Kind"), choices=TeamKind, initial=TeamKind.TEAM, widget=forms.RadioSelect
    )
    name = NameField(
        label=_("Name"), help_text=_("Left empty, it is called after its players."), required=False
    )
    players = EntrantsField(label=_("Players"))


class TeamAction(PlainAction):
    section = "teams"

    team = RowField(label=_("Team or pair"))

    def prepare(self) -> None:
        super().prepare()
        self.rows("team").offer({team.pk: (team.name, team) for team in self.subject.teams.all()})


class RemoveTeam(TeamAction):
    key = "remove-team"
    title = _("Remove a team or a pair")
    button = _("Remove")
    service = teams.team_remove


class Substitute(TeamAction):
    key = "substitute"
    title = _("A substitute plays for a team")
    explanation = _("Each series stays credited to who played it. Enter the substitute as a player first.")
    button = _("Substitute")
    service = teams.substitute
    renamed = {"player": "leaver", "substitute": "sub"}

    player = EntrantField(label=_("Who is replaced"))
    substitute = EntrantField(label=_("The substitute"))
    series = SeriesField(label=_("From series"), all_series=True)
    plays_on = forms.BooleanField(label=_("The replaced player plays on, for themselves"), required=False)

    def prepare(self) -> None:
        super().prepare()
        upcoming = [series.number for series in self.all_series if not series.seating]
        self.fields["series"].initial = upcoming[0] if upcoming else len(self.all_series)

"""What only the league's manager decides."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Role
from scorekeeper.web.fields import RowField
from tournaments.captains.actions.line_ups import MatchAction
from tournaments.captains.services.links import link_replace
from tournaments.captains.services.returning import version_choose


class ManagerAction(MatchAction):
    role = Role.ORGANISER

    def back_url(self) -> str:
        return self.match.desk_url


class ReplaceLink(ManagerAction):
    key = "replace-link"
    title = _("Replace a captain's link")
    explanation = _(
        "For a link that has gone astray. The old one ends at once, also on phones that have opened it."
    )
    button = _("Replace the link")

    team = RowField(label=_("Whose link"), required=False)

    def prepare(self) -> None:
        sides = {side.squad.name: (side.squad.name, side) for side in self.sides}
        self.rows("team").offer(sides, gettext("The host's, for the desk"))

    def perform(self, **values: Any) -> Step:
        return link_replace(match=self.match, actor=self.actor, side=values["team"])


class ChooseVersion(ManagerAction):
    key = "choose-version"
    title = _("Choose the version that counts")
    explanation = _("The other is kept, and you can choose again.")
    button = _("Let it count")

    version = RowField(label=_("Version"), required=False, widget=forms.RadioSelect)

    def prepare(self) -> None:
        versions = self.match.versions.filter(play__isnull=False).defer("play")
        label = gettext("Version %(number)s")
        offered = {each.pk: (label % {"number": each.pk}, each) for each in versions}
        self.rows("version").offer(offered, gettext("As it stands here"))

    def perform(self, **values: Any) -> Step | None:
        return self.outcome(version_choose(match=self.match, actor=self.actor, version=values["version"]))

from django.utils.translation import gettext_lazy as _

from tournaments.reports.queries.kinds import Kind, register
from tournaments.reports.queries.standings import standings_document

register(Kind("standings", _("Standings"), standings_document))

from django.utils.translation import gettext_lazy as _

from tournaments.reports.queries.deals import DEAL_FORMATS, deals_document
from tournaments.reports.queries.kinds import Kind, SheetOptions, register
from tournaments.reports.queries.standings import standings_document

register(
    Kind("standings", _("Standings"), standings_document),
    Kind("deals", _("All deals, for a spreadsheet"), deals_document, DEAL_FORMATS, SheetOptions),
)

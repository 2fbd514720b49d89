from django.utils.translation import gettext_lazy as _

from tournaments.reports.queries.kinds import Kind, register
from tournaments.seasons.services.cash_reports import CASH, cash_document
from tournaments.seasons.services.reports import TABLES, tables_document

register(
    Kind(CASH, _("The season's cash sheet"), cash_document, form=None),
    Kind(TABLES, _("The season's rankings"), tables_document, form=None),
)

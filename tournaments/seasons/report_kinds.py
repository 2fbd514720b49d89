from django.utils.translation import gettext_lazy as _

from tournaments.reports.queries.kinds import Kind, register
from tournaments.seasons.services.cash_reports import CASH, cash_document
from tournaments.seasons.services.reports import FOLDER, TABLES, folder_archive, tables_document

register(
    Kind(CASH, _("The season's cash sheet"), cash_document, form=None),
    Kind(TABLES, _("The season's rankings"), tables_document, form=None),
    Kind(FOLDER, _("Export for the web"), folder_archive, formats=("zip",), form=None),
)

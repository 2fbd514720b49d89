from django.utils.translation import gettext_lazy as _

from tournaments.reports.queries.deals import DEAL_FORMATS
from tournaments.reports.queries.kinds import Kind, register
from tournaments.seasons.services.cash_reports import CASH, cash_document
from tournaments.seasons.services.deal_reports import season_deals
from tournaments.seasons.services.reports import (
    DEALS,
    GRID,
    TABLES,
    TEXT,
    grid_document,
    tables_document,
    text_file,
)

register(
    Kind(DEALS, _("All deals, for a spreadsheet"), season_deals, DEAL_FORMATS, form=None),
    Kind(CASH, _("The season's cash sheet"), cash_document, form=None),
    Kind(TABLES, _("The season's rankings"), tables_document, form=None),
    Kind(GRID, _("All evenings, for the notice board"), grid_document, form=None),
    Kind(TEXT, _("Results as text"), text_file, ("txt",), form=None),
)

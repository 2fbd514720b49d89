from django.utils.translation import gettext_lazy as _

from tournaments.money.cash_reports import EVENING, SEASON, evening_report, season_report
from tournaments.reports.kinds import Kind, register

register(
    Kind(EVENING, _("Cash sheet"), evening_report, form=None),
    Kind(SEASON, _("The season's cash sheet"), season_report, form=None),
)

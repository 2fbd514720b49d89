from django.utils.translation import gettext_lazy as _

from tournaments.money.services.cash_reports import EVENING, evening_report
from tournaments.reports.queries.kinds import Kind, register

register(Kind(EVENING, _("Cash sheet"), evening_report, form=None))

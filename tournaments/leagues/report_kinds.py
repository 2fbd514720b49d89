from django.utils.translation import gettext_lazy as _

from tournaments.leagues.services import reports
from tournaments.reports.models import DOCUMENT_FORMATS
from tournaments.reports.queries.kinds import Kind, register

register(
    Kind(reports.TABLE, _("The league's table"), reports.table_report, form=None),
    Kind(reports.DAY, _("A day's results"), reports.day_report, (*DOCUMENT_FORMATS, "txt"), form=None),
    Kind(reports.MATCH, _("Match report"), reports.match_report, form=None),
)

from django.utils.translation import gettext_lazy as _

from tournaments.publishing.services.season_export import folder_archive
from tournaments.reports.queries.kinds import Kind, register
from tournaments.seasons.services.reports import FOLDER

register(Kind(FOLDER, _("Export for the web"), folder_archive, formats=("zip",), form=None))

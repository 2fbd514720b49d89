"""A season's static pages once, as a ZIP file or into a folder."""

import io
import re
import zipfile
from pathlib import Path

from django.utils import timezone
from django.utils.translation import get_language

from scorekeeper.base.files import remove_if_there
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.web.offsite import ASSETS, INDEX
from tournaments.publishing.queries.site import Site
from tournaments.reports.models import Report
from tournaments.seasons.models import Season
from tournaments.seasons.services.reports import refuse_private, season_of

# Names an export's files, so that the next one deletes no others.
_CONTENTS = f"{ASSETS}exported.txt"
# The first release's exports are known by these.
_FIRST_STYLE = "season.css"
_FIRST_FILES = re.compile(r"season\.css|(table|evening|player)-\d+\.html")


def folder_files(season: Season) -> dict[str, bytes]:
    """Each file's content by its path."""
    refuse_private(season)
    site, now = Site(season.club, [season.slug], get_language(), exported_season=season.slug), timezone.now()
    files = {path: site.dated(content, now) for path, content in site.all_files().items()}
    return files | {_CONTENTS: "\n".join(files).encode()}


def folder_archive(report: Report) -> bytes:
    season, out = season_of(report), io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for path, content in folder_files(season).items():
            member = zipfile.ZipInfo(f"{season.slug}/{path}", timezone.localtime().timetuple()[:6])
            # Readable by all, or a web server could not serve it.
            member.external_attr = 0o100644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def folder_write(files: dict[str, bytes], folder: Path) -> None:
    """Over an earlier export, whose surplus pages go: one of them may be of someone who is now hidden."""
    earlier = _earlier_export(folder)
    if (folder / INDEX).exists() and not earlier:
        text = _("%(folder)s holds another site. Name a folder for the season alone.", folder=str(folder))
        raise RuleError("foreign-folder", text)
    for path in earlier - files.keys():
        if (folder / path).resolve().is_relative_to(folder.resolve()):
            remove_if_there(folder / path)
    # The list goes first, so that an export that breaks off is known for one.
    for path in sorted(files, key=lambda path: path != _CONTENTS):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(files[path])


def _earlier_export(folder: Path) -> set[str]:
    if (folder / _CONTENTS).exists():
        return set((folder / _CONTENTS).read_text("utf-8").splitlines())
    if (folder / _FIRST_STYLE).exists():
        return {path.name for path in folder.iterdir() if _FIRST_FILES.fullmatch(path.name)}
    return set()

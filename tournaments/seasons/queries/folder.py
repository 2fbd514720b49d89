"""A season as a folder of plain web pages, which needs no server. It holds the public view only."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils import timezone

from scorekeeper.clubs.models import Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.privacy import ShownPlayer
from scorekeeper.web.live import Context
from tournaments.events.models import Tournament
from tournaments.events.queries.standings import Standings
from tournaments.records.queries.record import Record
from tournaments.records.views import record_context
from tournaments.seasons.models import Season, SeasonTable
from tournaments.seasons.queries.pages import table_context, working_context
from tournaments.seasons.queries.standings import RankedTable, SeasonStandings

INDEX, STYLE = "index.html", "season.css"
_STYLE_SHEETS = ("base", "forms", "tables", "seasons")
_NUMBERED_PAGE = re.compile(r"(table|evening|player)-\d+\.html")


@dataclass(frozen=True)
class FolderLinks:
    """All pages lie side by side."""

    first_table: SeasonTable | None

    def table(self, table: SeasonTable) -> str:
        return INDEX if table == self.first_table else f"table-{table.pk}.html"

    def working(self, table: SeasonTable, player: ShownPlayer) -> str:
        return f"{self.person(player)}#table-{table.pk}"

    def evening(self, tournament: Tournament) -> str:
        return f"evening-{tournament.pk}.html"

    def person(self, player: ShownPlayer) -> str:
        return f"player-{player.pk}.html"


def refuse_private(season: Season) -> None:
    if not season.public:
        raise RuleError(
            "private", _("This season is private. Make it public in its settings, then export it.")
        )


def folder_files(season: Season, progress: Callable[[int, int], None] | None = None) -> dict[str, bytes]:
    """Each file's content by its name."""
    refuse_private(season)
    standings = SeasonStandings(season)
    pages = max(len(standings.tables), 1) + len(standings.evenings) + len(standings.players)
    common = {"season": season, "exported": True, "made": timezone.localtime()}
    sheets = (Path(str(finders.find(f"css/{name}.css"))).read_bytes() for name in _STYLE_SHEETS)
    files = {STYLE: b"\n".join(sheets)}
    for done, (name, template, context) in enumerate(_pages(standings), 1):
        files[name] = render_to_string(f"seasons/folder/{template}.html", context | common).encode()
        if progress:
            progress(done, pages)
    return files


def _pages(standings: SeasonStandings) -> Iterator[tuple[str, str, Context]]:
    tables = list(map(standings.ranked, standings.tables))
    links = FolderLinks(standings.tables[0] if tables else None)
    for ranked in tables:
        yield links.table(ranked.table), "table", table_context(standings, ranked, links)
    if not tables:
        yield INDEX, "table", table_context(standings, None, links)
    for evening in standings.evenings:
        yield links.evening(evening.tournament), "evening", _evening_context(evening.tournament, links)
    # The standings' players are the public's view, and a record starts from the stored one.
    stored = Player.objects.select_related("club").in_bulk(standings.players)
    for player in standings.players.values():
        record = {} if player.hidden else record_context(Record(stored[player.pk]))
        yield links.person(player), "player", record | _player_context(standings, tables, player, links)


def _evening_context(tournament: Tournament, links: FolderLinks) -> Context:
    standings = Standings(tournament)
    of_series = list(map(standings.of_series, standings.series)) if len(standings.series) > 1 else []
    urls = {
        each.pk: links.person(each.player) for each in standings.start_list.entrants if not each.player.hidden
    }
    rankings = [
        (ranking, [(line, line.entrant and urls.get(line.entrant.pk)) for line in ranking.lines if line.rank])
        for ranking in (standings.players, *standings.teams, *standings.categories, *of_series)
    ]
    return {"tournament": tournament, "standings": standings, "rankings": rankings}


def _player_context(
    standings: SeasonStandings, tables: list[RankedTable], player: ShownPlayer, links: FolderLinks
) -> Context:
    workings = [
        (
            ranked.table,
            render_to_string("seasons/working.html", working_context(standings, ranked, line, links)),
        )
        for ranked in tables
        if (line := ranked.by_player.get(player.pk))
    ]
    return {"player": player, "workings": workings}


def zipped(files: dict[str, bytes], folder_name: str) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(f"{folder_name}/{name}", timezone.localtime().timetuple()[:6])
            # Readable by all, or a web server could not serve it.
            member.external_attr = 0o100644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def folder_write(files: dict[str, bytes], folder: Path) -> None:
    """Over an earlier export, whose surplus pages go: one of them may be of someone who is now hidden."""
    if (folder / INDEX).exists() and not (folder / STYLE).exists():
        text = _("%(folder)s holds another site. Name a folder for the season alone.", folder=str(folder))
        raise RuleError("foreign-folder", text)
    earlier = list(folder.iterdir()) if (folder / STYLE).exists() else []
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    for path in earlier:
        if path.name not in files and _NUMBERED_PAGE.fullmatch(path.name):
            path.unlink()

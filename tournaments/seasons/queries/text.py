"""A ranking as plain text, for a mail or a newspaper."""

from django.utils.formats import date_format, localize
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournaments.seasons.queries.grid import Grid, grids_of
from tournaments.seasons.queries.standings import RankedTable, SeasonLine, SeasonStandings

_PLACES_OF_A_CATEGORY = 3


def season_text(
    standings: SeasonStandings, ranked: RankedTable, *, places: int | None = None, running: bool = False
) -> str:
    season, grids = standings.season, grids_of(standings, ranked)
    players = ngettext("%(count)s player", "%(count)s players", len(ranked.lines)) % {
        "count": len(ranked.lines)
    }
    heading = [
        f"{season.name}: {ranked.table.name}" if len(standings.tables) > 1 else season.name,
        f"{season.club.name}, {date_format(standings.date)}",
        f"{standings.status}, {players}",
        *standings.caveats,
    ]
    paragraphs = ["\n".join(heading)]
    for grid in grids:
        count = min(places or _PLACES_OF_A_CATEGORY, _PLACES_OF_A_CATEGORY) if grid.category else places
        if entries := [_entry(grid, rank, line) for rank, line in grid.top(count)]:
            title = [f"{grid.category_name}:"] if grid.category else []
            paragraphs.append(
                " ".join([*title, "; ".join(entries) + "."]) if running else "\n".join([*title, *entries])
            )
    return "\n\n".join(paragraphs) + "\n"


def _entry(grid: Grid, rank: int, line: SeasonLine) -> str:
    player, figures = line.player, {"points": str(localize(line.points)).replace("-", "−")}
    words = [f"{player.name} ({player.home_club})" if player.home_club else player.name]
    if grid.ranked.is_average:
        if line.sheets_won is not None:
            words.append(_("%(lists)s lists won on average") % {"lists": localize(line.sheets_won)})
        words.append(_("%(points)s points on average") % figures)
    else:
        if (lists := line.sheets_won) is not None:
            words.append(ngettext("%(lists)s list won", "%(lists)s lists won", int(lists)) % {"lists": lists})
        words.append(ngettext("%(points)s point", "%(points)s points", abs(int(line.points))) % figures)
    return f"{rank}. {', '.join(words)}"

"""What a season's pages show, whether they are served or sent to a destination."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.urls import reverse
from django.utils import formats
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scorekeeper.people.queries.privacy import ShownPlayer
from scorekeeper.web.live import Context
from scorekeeper.web.wording import say
from tournaments.events.models import Tournament
from tournaments.records.queries.charts import line_chart
from tournaments.seasons.models import Season, SeasonTable
from tournaments.seasons.queries.grid import Grid, grids_of
from tournaments.seasons.queries.standings import RankedTable, SeasonLine, SeasonStandings
from tournaments.standings.season_results import Source

# More lines than this cannot be told apart on a phone.
_IN_THE_RACE = 6


@dataclass(frozen=True)
class SiteLinks:
    season: Season
    internal: bool = False

    def table(self, table: SeasonTable) -> str:
        page = reverse("season-desk-tables" if self.internal else "season", args=[self.season.slug])
        return f"{page}?table={table.pk}"

    def grid(self, table: SeasonTable, category: str = "") -> str:
        page = reverse(
            "season-desk-grid" if self.internal else "season-grid", args=[self.season.slug, table.pk]
        )
        return f"{page}?{urlencode({'category': category})}" if category else page

    def working(self, table: SeasonTable, player: ShownPlayer) -> str:
        name = "season-desk-working" if self.internal else "season-working"
        return reverse(name, args=[self.season.slug, table.pk, player.pk])

    def evening(self, tournament: Tournament) -> str:
        at_the_desk = self.internal and tournament.club_id == self.season.club_id
        return reverse("desk-standings" if at_the_desk else "standings", args=[tournament.slug])

    def person(self, player: ShownPlayer) -> str:
        return reverse("person", args=[player.pk])


def remark(line: SeasonLine) -> str:
    if short := line.standing.figure.short:
        return ngettext("%(count)s result short", "%(count)s results short", short) % {"count": short}
    tie_break = line.standing.tie_break
    return _("tie-break: %(what)s") % {"what": say(tie_break.label)} if tie_break else ""


def table_context(standings: SeasonStandings, ranked: RankedTable | None, links: SiteLinks) -> Context:
    """For seasons/table.html."""
    tournaments = [evening.tournament for evening in reversed(standings.evenings)]
    context: Context = {
        "season": standings.season,
        "standings": standings,
        "tabs": [(table, links.table(table)) for table in standings.tables],
        "evenings": [(tournament, links.evening(tournament)) for tournament in tournaments],
    }
    if ranked is None:
        return context
    rows = [
        {
            "line": line,
            "figure": line.standing.figure,
            "remark": remark(line),
            "person_url": "" if line.player.hidden else links.person(line.player),
            "working_url": links.working(ranked.table, line.player),
        }
        for line in ranked.lines
    ]
    leaders = ranked.lines[:_IN_THE_RACE]
    chart = _race(_("The leaders' places after each evening"), standings, ranked, leaders)
    return context | {"ranked": ranked, "rows": rows, "chart": chart, "grid_url": links.grid(ranked.table)}


def grid_context(grid: Grid, links: SiteLinks) -> Context:
    """For seasons/grid.html."""
    standings, ranked, table = grid.standings, grid.ranked, grid.ranked.table
    cells = [cell for row in grid.rows for cell in row.cells if cell]
    return {
        "season": standings.season,
        "standings": standings,
        "ranked": ranked,
        "grid": grid,
        "back_url": links.table(table),
        "tabs": [(each, links.grid(each)) for each in standings.tables],
        "categories": [(each, links.grid(table, each.category)) for each in grids_of(standings, ranked)],
        "evenings": [
            (heading, each, links.evening(each))
            for heading, each in zip(grid.headings, grid.evenings.values(), strict=True)
        ],
        "rows": [(row, links.working(table, row.line.player)) for row in grid.rows],
        "has_credits": any(cell.has_credit for cell in cells),
        "has_other_days": any(cell.on_another_day for cell in cells),
    }


def working_context(
    standings: SeasonStandings, ranked: RankedTable, line: SeasonLine, links: SiteLinks
) -> Context:
    """For seasons/working_page.html: how one figure came about."""
    figure = line.standing.figure
    sources = {
        Source.ABSENT: _("absent"),
        Source.CREDIT: _("credit for absence"),
        Source.MISSING: _("short of the minimum"),
        Source.ADJUSTMENT: _("penalty or bonus"),
    }
    tournaments = [evening.tournament for evening in standings.evenings]
    evenings: dict[int | None, tuple[str, str, str]] = {
        index: (each.name, _short_date(each), links.evening(each)) for index, each in enumerate(tournaments)
    }
    rows = [
        {
            "result": result,
            "evening": evenings.get(result.evening),
            "source": _("on another day")
            if standings.is_of_another_day(line.player.pk, result, ranked)
            else sources.get(result.source, ""),
            "worth": None if result.source is Source.ABSENT else result.worth,
            "struck": index in figure.struck,
        }
        for index, result in enumerate(figure.results)
    ]
    return {
        "season": standings.season,
        "back_url": links.table(ranked.table),
        "person_url": "" if line.player.hidden else links.person(line.player),
        "ranked": ranked,
        "line": line,
        "figure": figure,
        "remark": remark(line),
        "rows": rows,
        "chart": _race(_("Place after each evening"), standings, ranked, [line]),
    }


def _short_date(tournament: Tournament) -> str:
    return formats.date_format(tournament.date, "SHORT_DATE_FORMAT")


def _race(title: str, standings: SeasonStandings, ranked: RankedTable, lines: list[SeasonLine]) -> str:
    if not lines or len(ranked.race) < 2:
        return ""
    labels = [_short_date(standings.evenings[index].tournament) for index in ranked.race]
    places = [
        (line.player.name, [each.get(line.player.pk) for each in ranked.race.values()]) for line in lines
    ]
    return line_chart(title, _("Evening"), labels, places, places=True)

"""A season's files."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tournaments.handouts.queries.embedding import season_embed_context
from tournaments.publishing.queries.site.parts import File, Part, Urgency
from tournaments.publishing.queries.site.press import Press
from tournaments.publishing.queries.site.stamps import PublicEvent
from tournaments.seasons.models import Evening, Season, SeasonTable
from tournaments.seasons.queries.grid import grids_of
from tournaments.seasons.queries.pages import SiteLinks, grid_context, table_context, working_context
from tournaments.seasons.queries.ranking_lists import standing_hand_ins
from tournaments.seasons.queries.standings import RankedTable, SeasonStandings


def season_parts(press: Press, seasons: Sequence[Season], events: Sequence[PublicEvent]) -> Iterator[Part]:
    tables, stamps, public = defaultdict(list), defaultdict(list), defaultdict(list)
    for table in SeasonTable.objects.filter(season__in=seasons):
        tables[table.season_id].append((table.pk, table.name, table.options))
    # A private evening can tell who is a guest.
    evenings = Evening.objects.filter(season__in=seasons).order_by("pk")
    for season_id, stamp in evenings.values_list("season", "tournament__stamp"):
        stamps[season_id].append(stamp)
    handed = standing_hand_ins().filter(season__in=seasons, left_out=False).order_by("pk")
    for season_id, stamp in handed.values_list("season", "tournament__stamp"):
        stamps[season_id].append(stamp)
    for event in events:
        public[event.season].append(event)
    for season in seasons:
        folder, own = f"s/{season.slug}", tables[season.pk]
        players = sorted({player for event in public[season.slug] for player in event.players})
        rests_on = (
            (season.name, own, stamps[season.pk]),
            [f"t/{event.slug}/index.html" in press.there for event in public[season.slug]],
            [f"players/{player}.html" in press.there for player in players],
            press.arrived_in(folder),
        )
        workings = press.arrived_in(*(f"{folder}/tables/{table[0]}/players" for table in own))
        grids = press.arrived_in(*(f"{folder}/tables/{table[0]}" for table in own))
        files = partial(_files, press, season)
        yield press.part(
            f"{folder}:tables", Urgency.SOON, (rests_on, workings, grids), partial(files, _tables)
        )
        yield press.part(f"{folder}:grids", Urgency.SOON, (rests_on, workings, grids), partial(files, _grids))
        yield press.part(f"{folder}:figures", Urgency.LATER, rests_on, partial(files, _workings))


def _files(
    press: Press, listed: Season, make: Callable[[Press, SeasonStandings], Iterator[File]]
) -> Iterator[File]:
    # It may have been withdrawn since its parts were listed.
    season = Season.objects.filter(pk=listed.pk, slug=listed.slug, public=True).first()
    if season:
        standings, index = SeasonStandings(season), press.path_of(season.get_absolute_url())
        first_tab = {SiteLinks(season).table(table): index for table in standings.tables[:1]}
        yield from make(press.moving(first_tab), standings)


def _tables(press: Press, standings: SeasonStandings) -> Iterator[File]:
    season, links = standings.season, SiteLinks(standings.season)
    tables: list[RankedTable | None] = [*map(standings.ranked, standings.tables)]
    for ranked in tables or [None]:
        context = table_context(standings, ranked, links) | {"live_part": "seasons/table.html"}
        url = links.table(ranked.table) if ranked else season.get_absolute_url()
        yield press.page(url, "seasons/season.html", context)


def _grids(press: Press, standings: SeasonStandings) -> Iterator[File]:
    season, links = standings.season, SiteLinks(standings.season)
    for ranked in map(standings.ranked, standings.tables):
        grids = grids_of(standings, ranked)
        if ranked.table == standings.tables[0]:
            context = season_embed_context(grids[0]) | {"live_part": "handouts/season_embed_table.html"}
            yield press.page(f"{season.get_absolute_url()}embed/", "handouts/embed.html", context)
        for grid in grids:
            context = grid_context(grid, links) | {"live_part": "seasons/grid.html"}
            yield press.page(links.grid(ranked.table, grid.category), "seasons/grid_page.html", context)


def _workings(press: Press, standings: SeasonStandings) -> Iterator[File]:
    links = SiteLinks(standings.season)
    for ranked in map(standings.ranked, standings.tables):
        for line in ranked.lines:
            context = working_context(standings, ranked, line, links)
            yield press.page(links.working(ranked.table, line.player), "seasons/working_page.html", context)

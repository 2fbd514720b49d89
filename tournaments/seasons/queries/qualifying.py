"""Who the best n are of a ranking or of an event."""

from dataclasses import dataclass

from django.db.models import Q
from django.utils.formats import date_format

from scorekeeper.clubs.models import Club, Player
from scorekeeper.people.queries.privacy import ShownPlayer
from tournaments.events.models import Tournament
from tournaments.events.queries.standings import Standings
from tournaments.seasons.models import SeasonTable
from tournaments.seasons.queries.ranking_lists import standing_hand_ins
from tournaments.seasons.queries.standings import SeasonStandings

Source = SeasonTable | Tournament


@dataclass(frozen=True)
class Qualifier:
    """`shown` is what the organisation that asks may read. Those with one `figure` are level."""

    rank: int
    shown: ShownPlayer
    records: list[Player]
    figure: object


def sources_for(club: Club) -> dict[str, tuple[str, Source]]:
    """By a key, each with its label: its own, what its association has made public, and what is handed in."""
    association = club.association_id or 0
    tables = SeasonTable.objects.filter(
        Q(season__club=club) | Q(season__club=association, season__public=True), season__deleted=None
    )
    handed = standing_hand_ins().filter(season__club=club).values("tournament")
    events = Tournament.objects.filter(Q(club=club) | Q(club=association, public=True) | Q(pk__in=handed))
    sources: dict[str, tuple[str, Source]] = {}
    for table in tables.select_related("season").order_by("-season", "pk"):
        sources[f"s/{table.season.slug}/{table.pk}"] = source_name(table), table
    for event in events.filter(match=None).defer("plan").order_by("-date", "-pk"):
        sources[f"t/{event.slug}"] = f"{event.name} · {date_format(event.date)}", event
    return sources


def source_name(source: Source) -> str:
    return source.name if isinstance(source, Tournament) else f"{source.season.name}: {source.name}"


def ranked_in(source: Source, club_id: int) -> list[Qualifier]:
    """Best first, without those who are unranked or erased. Another's source is read as by the public."""
    if isinstance(source, SeasonTable):
        season = SeasonStandings(source.season, internal=source.season.club_id == club_id)
        ranked = [
            Qualifier(rank, line.player, season.records[line.player.pk], (line.sheets_won, line.points))
            for line in season.ranked(source).lines
            if (rank := line.standing.rank)
        ]
    else:
        standings = Standings(source, internal=source.club_id == club_id)
        records = Player.objects.filter(entrants__tournament=source).in_bulk()
        by_sheets = standings.order.by_sheets_won
        ranked = [
            Qualifier(
                line.rank,
                line.entrant.player,
                [records[line.entrant.player_id]],
                (line.working and line.working.stage, by_sheets and line.score.sheets_won, line.score.points),
            )
            for line in standings.players.lines
            if line.rank and line.entrant and line.has_results
        ]
    return [each for each in ranked if not all(record.erased for record in each.records)]

"""Drawing a league's fixtures, with a tournament for each match."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils import timezone
from django.utils.translation import gettext

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import NAME_LENGTH, Member, Player
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Entrant, Membership, Series, Team, TeamKind, Tournament
from tournaments.events.queries.drafts import draw_seed
from tournaments.events.services.tournaments import free_slug
from tournaments.events.signals import tournament_deleting
from tournaments.leagues.models import TEAM_SIZE, League, Match, MatchDay, Side, Squad
from tournaments.leagues.queries.clubs import sister_teams
from tournaments.leagues.queries.matches import begun_matches
from tournaments.leagues.services.line_ups import first_four
from tournaments.seating.fixtures.draws import draw_fixtures
from tournaments.seating.fixtures.shapes import shape_for

USUAL_WEEKS_APART = 4


@dataclass(frozen=True, kw_only=True)
class DrawWishes:
    """`days` is the most that the season may have. What is left out has a default."""

    first_day: datetime.date | None = None
    weeks_apart: int | None = None
    days: int | None = None
    field_size: int | None = None
    seed: int | None = None


def match_name(league: League, day: int, number: int) -> str:
    words = gettext("day %(day)s, match %(number)s") % {"day": day, "number": number}
    return f"{league.name[: NAME_LENGTH - len(words) - 2]}, {words}"


def refuse_once_begun(league: League) -> None:
    if begun := begun_matches(league).first():
        text = _("The season has begun: “%(match)s” is seated or confirmed.", match=begun.tournament.name)
        raise Conflict("season-begun", text)


def fixtures_draw(*, league: League, actor: Member, wishes: DrawWishes) -> Step:
    """Until the first match is seated. It cannot be undone, but a seed gives its draw again."""
    with journal(league.club, actor) as log:
        fixtures_discard(log, league)
        fixtures_store(league, wishes)
        log.changes.clear()
        return log.step(
            _("The fixtures of “%(name)s” are drawn, with seed %(seed)s.", name=league.name, seed=league.seed)
        )


def fixtures_discard(log: Journal, league: League) -> None:
    refuse_once_begun(league)
    for tournament in Tournament.with_deleted.filter(match__day__league=league):
        tournament_deleting.send(Tournament, log=log, tournament=tournament)
        tournament.delete()
    league.days.all().delete()


def fixtures_store(league: League, wishes: DrawWishes) -> None:
    """For a league that has none, inside a journal of its club."""
    squads = list(league.squads.filter(withdrawn=False))
    shape = shape_for(len(squads), field_size=wishes.field_size, most_days=wishes.days)
    league.seed = draw_seed() if wishes.seed is None else wishes.seed
    league.save(update_fields=["seed"])
    clubs = [[squads.index(squad) for squad in teams] for teams in sister_teams(squads)]
    first_day = wishes.first_day or timezone.localdate()
    apart = datetime.timedelta(weeks=wishes.weeks_apart or USUAL_WEEKS_APART)
    sides = []
    for index, fixtures in enumerate(draw_fixtures(shape, league.seed, clubs)):
        day = MatchDay.objects.create(league=league, number=index + 1, date=first_day + index * apart)
        for number, fixture in enumerate(fixtures, 1):
            host = None if fixture.host is None else squads[fixture.host]
            tournament = _tournament_store(league, day, number)
            match = Match.objects.create(day=day, number=number, tournament=tournament, host=host)
            sides += [
                Side(match=match, squad=squads[team], team=_team(tournament, squads[team]))
                for team in fixture.teams
            ]
    _sides_store(sides, {squad: first_four(squad) for squad in squads})


def _tournament_store(league: League, day: MatchDay, number: int) -> Tournament:
    address = f"{league.slug[:44]}-{day.number}-{number}"
    tournament = Tournament.objects.create(
        club=league.club,
        name=match_name(league, day.number, number),
        slug=free_slug(Tournament, address, "match"),
        date=day.date,
        game=league.game,
        rules=league.rules,
        public=league.public,
        place_points=league.club.place_points,
        # Room for substitutes in mid-list, whose points stay with the team.
        team_size=2 * TEAM_SIZE,
    )
    Series.objects.bulk_create(
        Series(tournament=tournament, number=each, game=league.game, rules=league.rules)
        for each in range(1, league.series + 1)
    )
    return tournament


def _team(tournament: Tournament, squad: Squad) -> Team:
    return Team(tournament=tournament, kind=TeamKind.TEAM, name=squad.name)


def _sides_store(sides: Sequence[Side], players: dict[Squad, list[Player]]) -> None:
    Team.objects.bulk_create(side.team for side in sides)
    Side.objects.bulk_create(sides)
    memberships, entered = [], dict.fromkeys((side.match for side in sides), 0)
    for side in sides:
        for player in players[side.squad]:
            entered[side.match] += 1
            number = entered[side.match]
            entrant = Entrant(tournament=side.match.tournament, player=player, start_number=number)
            memberships.append(Membership(team=side.team, entrant=entrant))
    Entrant.objects.bulk_create(each.entrant for each in memberships)
    Membership.objects.bulk_create(memberships)

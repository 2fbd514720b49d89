"""What a league's fixtures, and a change of host, cost in fairness."""

from collections import Counter, defaultdict

from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from tournaments.leagues.models import League, Match, Side
from tournaments.leagues.queries.clubs import sister_teams
from tournaments.leagues.queries.matches import matches_of
from tournaments.seating.fixtures.fairness import Planned, meetings_in_words, unfairness


class Fairness:
    def __init__(self, league: League) -> None:
        self.squads = list(league.squads.all())
        self.matches = list(matches_of(league))
        teams = defaultdict(list)
        sides = Side.objects.filter(match__day__league=league)
        for match, name in sides.values_list("match", "squad__name"):
            teams[match].append(name)
        self.planned = [_planned(match, teams[match.pk]) for match in self.matches]

    @property
    def meetings(self) -> Text:
        return meetings_in_words(self.planned)

    @property
    def faults(self) -> list[Text]:
        clubs = [[squad.name for squad in teams] for teams in sister_teams(self.squads)]
        return unfairness(self.planned, clubs)

    @property
    def to_settle(self) -> list[Text]:
        """What keeps a match from being played."""
        placed = {team for match in self.planned for team in match.teams}
        return [
            *(
                _("%(team)s is not in the fixtures. Draw them again.", team=squad.name)
                for squad in self.squads
                if placed and squad.name not in placed and not squad.withdrawn
            ),
            *(
                _("%(team)s has left, but hosts on day %(day)s.", team=each.host.name, day=each.day.number)
                for each in self.matches
                if each.host and each.host.withdrawn and _is_ahead(each)
            ),
        ]

    def hosted_apart_from(self, match: Match) -> Counter[int | None]:
        """By squad."""
        return Counter(each.host_id for each in self.matches if each != match)


def _planned(match: Match, teams: list[str]) -> Planned:
    host = match.host.name if match.host else None
    return Planned(match.day.number, match.tournament.date, teams, host, match.place)


def _is_ahead(match: Match) -> bool:
    return not match.confirmed and match.sides.filter(squad=match.host_id, absent=True).exists()

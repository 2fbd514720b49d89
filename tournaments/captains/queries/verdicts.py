"""What the captains say to a result. An agreement holds for the result that it was given to."""

import hashlib
import json

from tournaments.captains.models import DIGEST_LENGTH, Assent
from tournaments.leagues.models import Verdict
from tournaments.leagues.queries.matches import MatchResult


def digest_of(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:DIGEST_LENGTH]


def result_digest(result: MatchResult) -> str:
    """Of each team's points. A correction that leaves them as they are leaves the agreements too."""
    sides = {
        str(each.side.team.lot): [
            each.adjustment,
            {number: [float(tally.match_points), tally.points] for number, tally in each.series.items()},
        ]
        for each in result.sides
    }
    return digest_of(sides)


def outdated_agreements(result: MatchResult) -> set[int]:
    """The ids of the sides that have agreed to an earlier result."""
    agreed = {each.side.pk for each in result.sides if each.side.verdict == Verdict.AGREED}
    if not agreed:
        return set()
    current = Assent.objects.filter(side__in=agreed, result=result_digest(result))
    return agreed - set(current.values_list("side", flat=True))

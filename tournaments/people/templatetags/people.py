from collections import defaultdict

from django import template

from scorekeeper.people.queries.doubles import alike_pairs
from tournaments.events.models import Entrant, Membership, Tournament
from tournaments.events.queries.public_texts import PublicTexts
from tournaments.events.queries.standings import Standings
from tournaments.records.queries.drawings import places_chart

_DOUBLES_SHOWN = 50

register = template.Library()
register.simple_tag(places_chart)


@register.inclusion_tag("people/likely_doubles.html")
def likely_doubles(tournament: Tournament) -> dict[str, object]:
    """Once a series is seated, only those who have one name."""
    entrants = list(tournament.entrants.select_related("player"))
    seated = tournament.series.exclude(seating="").exists()
    pairs = alike_pairs([each.player for each in entrants], same_name_only=seated)
    return {
        "tournament": tournament,
        "pairs": [(entrants[one], entrants[other]) for one, other in pairs[:_DOUBLES_SHOWN]],
        "more": max(len(pairs) - _DOUBLES_SHOWN, 0),
    }


@register.inclusion_tag("people/withheld_texts.html")
def withheld_texts(tournament: Tournament) -> dict[str, object]:
    public = PublicTexts(tournament, dict(tournament.entrants.values_list("player", "player__name")))
    reasons = tournament.adjustments.values_list("reason", flat=True)
    texts = [reason for reason in reasons if public.withholds(reason)]
    members = defaultdict(list)
    for membership in Membership.objects.filter(team__tournament=tournament).select_related(
        "team", "entrant"
    ):
        members[membership.team].append(membership.entrant.player_id)
    texts += [team.name for team, players in members.items() if public.withholds(team.name, players)]
    return {"tournament": tournament, "texts": list(dict.fromkeys(texts))}


@register.filter
def has_record(entrant: Entrant, standings: Standings) -> bool:
    """Whether this event alone gives the player a public page."""
    cells = (cells.get(entrant.pk) for cells in standings.cells.values())
    has_results = any(cell and cell.has_results for cell in cells)
    return has_results and standings.tournament.public and not entrant.player.hidden

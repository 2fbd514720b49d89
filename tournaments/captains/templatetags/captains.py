from typing import Any

from django import template
from django.urls import reverse
from django.utils.functional import SimpleLazyObject

from scorekeeper.web.addresses import site_url
from tournaments.captains.models import Version
from tournaments.captains.queries.line_ups import flags_of, line_ups_of
from tournaments.captains.queries.links import Link, links_of
from tournaments.captains.queries.verdicts import outdated_agreements
from tournaments.captains.queries.versions import comparisons
from tournaments.leagues.models import Match
from tournaments.leagues.queries.matches import MatchResult, match_result, matches_of

register = template.Library()


@register.simple_tag
def match_at_the_desk(match: Match) -> dict[str, object]:
    result = match_result(match, internal=True)
    return {
        "result": result,
        "outdated": outdated_agreements(result),
        # Not asked for while lists are out, when each deal draws the page anew.
        "lacking": SimpleLazyObject(lambda: [each.side for each in line_ups_of(match) if each.is_lacking]),
        "undecided": match.versions.filter(undecided=True).exists(),
    }


@register.simple_tag(takes_context=True)
def match_for_the_manager(context: template.Context, result: MatchResult) -> dict[str, object]:
    match, site = result.match, site_url(context["request"])
    links: list[Link] = [] if match.confirmed or hasattr(match, "loan") else links_of(match)
    return {
        "links": [(link, site + link.path) for link in links],
        "flags": flags_of([match]).get(match.pk, []),
        "outdated": outdated_agreements(result),
        "comparisons": comparisons(result),
        "photos": [
            (each, reverse("match-photo", args=[match.tournament.slug, each.pk]))
            for each in match.photos.defer("content")
        ],
    }


@register.simple_tag(takes_context=True)
def marks_of(context: template.Context, result: MatchResult) -> dict[str, object]:
    """The whole league's are read for its first match, and kept for the rest of the page."""
    if result.match.confirmed:
        return {}
    page: Any = context.render_context.dicts[0]
    if "marks" not in page:
        open_matches = matches_of(result.league).filter(confirmed=False)
        undecided = Version.objects.filter(match__in=open_matches, undecided=True)
        page["marks"] = flags_of(list(open_matches)), set(undecided.values_list("match", flat=True))
    flags, undecided = page["marks"]
    return {"flags": len(flags.get(result.match.pk, ())), "undecided": result.match.pk in undecided}

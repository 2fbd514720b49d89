"""Where a link leads, and the manager's list of all links."""

from collections import defaultdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.actions import announce
from scorekeeper.web.addresses import site_url
from tournaments.captains.actions.forms import VerdictForm
from tournaments.captains.queries.links import Link, link_by
from tournaments.captains.queries.verdicts import outdated_agreements, result_digest
from tournaments.captains.services.links import verdict_give
from tournaments.captains.views.desk import photo_response
from tournaments.captains.views.door import ended, let_in
from tournaments.events.queries.schedule import Schedule
from tournaments.leagues.queries.access import own_league
from tournaments.leagues.queries.matches import match_result, matches_of


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def link_page(request: HttpRequest, key: str) -> HttpResponse:
    link = link_by(key)
    if link is None:
        return ended(request)
    if link.side is None:
        return let_in(request, link)
    form = VerdictForm(request.POST if request.method == "POST" else None, initial={"note": link.side.note})
    if form.is_valid():
        with form.showing_refusals():
            announce(request, verdict_give(side=link.side, **form.cleaned_data))
            return redirect(link.path)
    result = match_result(link.match, internal=True)
    photos = link.match.photos.defer("content")
    context = {
        "side": link.side,
        "tournament": link.match.tournament,
        "result": result,
        "seen": result_digest(result),
        "outdated": outdated_agreements(result),
        "schedule": Schedule(link.match.tournament),
        "photos": [(each, reverse("linked-photo", args=[key, each.pk])) for each in photos],
        "form": form,
    }
    return render(request, "captains/verdict.html", context, status=400 if form.errors else 200)


@require_safe
def linked_photo(request: HttpRequest, key: str, photo: int) -> HttpResponse:
    link = link_by(key)
    return photo_response(get_object_or_404(link.match.photos, pk=photo)) if link else ended(request)


@require_safe
@never_cache
@signed_in(Role.ORGANISER)
def league_links(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    """A text for each team, to be mailed once a season."""
    league, site = own_league(member, slug), site_url(request)
    letters, unhosted = defaultdict(list), []
    for match in matches_of(league).filter(confirmed=False).prefetch_related("sides__squad", "link_salts"):
        heading = f"{match.tournament.name}, {date_format(match.tournament.date)}"
        for_the_desk = gettext("You are the host. This link opens the match's desk:")
        for side in match.sides.all():
            lines = (
                [heading, for_the_desk, site + Link(match).path]
                if match.host_id == side.squad_id
                else [heading]
            )
            lines += [gettext("Agree to the result, or object:"), site + Link(match, side).path]
            letters[side.squad].append("\n".join(lines))
        if match.host_id is None:
            unhosted.append(f"{heading}\n{site}{Link(match).path}")
    context = {
        "league": league,
        "section": "league-links",
        "letters": [
            (squad, "\n\n".join(letters[squad])) for squad in league.squads.all() if squad in letters
        ],
        "unhosted": "\n\n".join(unhosted),
    }
    return render(request, "captains/league_links.html", context)

"""The rules in force in one series."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scorekeeper.rulebook.queries import InForce, rules_page
from tournaments.events.queries.access import readable_tournament


@require_safe
def series_rules(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """Holding a series back hides its results; its players still need its rules."""
    tournament = readable_tournament(request, slug)
    series = get_object_or_404(tournament.series, number=number, dropped=False)
    name = _("%(tournament)s, series %(number)s") % {"tournament": tournament.name, "number": number}
    return rules_page(request, series.engine, InForce(name, tournament.get_absolute_url(), series.rules))

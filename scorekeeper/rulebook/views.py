from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scorekeeper.clubs.access import member_of, signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.engines.games import GAMES
from scorekeeper.rulebook.queries import InForce, rules_page
from scorekeeper.sheets.queries.access import visit_to_read
from scorekeeper.web.wording import say


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    member = member_of(request)
    saved = [(each, GAMES[each.game]) for each in member.club.house_rules.all()] if member else []
    return render(request, "rulebook/index.html", {"games": GAMES.values(), "house_rules": saved})


@require_safe
def game_rules(request: HttpRequest, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    return rules_page(request, GAMES[game])


@require_safe
def sheet_rules(request: HttpRequest, key: str) -> HttpResponse:
    visit = visit_to_read(request, key)
    sheet, name = visit.sheet, say(visit.event_table.caption) if visit.event_table else _("This list")
    return rules_page(request, sheet.engine, InForce(name, sheet.get_absolute_url(), sheet.rules))


@require_safe
@signed_in(Role.DESK)
def house_rules(request: HttpRequest, member: Member, number: int) -> HttpResponse:
    saved = get_object_or_404(member.club.house_rules, pk=number)
    game = GAMES[saved.game]
    return rules_page(request, game, InForce(saved.name, reverse("rulebook"), game.chosen_rules(saved.rules)))

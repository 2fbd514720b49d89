"""Finding a club, and its public page. Both are the same for every reader."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from scorekeeper.clubs.models import NAME_LENGTH, Club
from tournaments.events.queries.programme import club_context
from tournaments.front.queries import by_name, clubs_named

ROWS_A_PAGE = 30


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("name", "").strip()[:NAME_LENGTH]
    page = Paginator(clubs_named(typed), ROWS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "front/clubs.html", {"typed": typed, "page": page})


@require_safe
def club_page(request: HttpRequest, slug: str) -> HttpResponse:
    club = get_object_or_404(Club.objects.select_related("association"), slug=slug)
    context = club_context(club, ROWS_A_PAGE, request.GET.get("page"))
    clubs = by_name(club.clubs.all()) if club.is_association else []
    return render(request, "front/club.html", context | {"clubs": clubs})

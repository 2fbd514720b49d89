from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.manual.queries import FRONT_PAGE, page_of, topics


@require_safe
def manual(request: HttpRequest, topic: str = FRONT_PAGE) -> HttpResponse:
    if topic not in topics():
        raise Http404
    return render(request, "manual/page.html", {"page": page_of(topic), "is_front": topic == FRONT_PAGE})

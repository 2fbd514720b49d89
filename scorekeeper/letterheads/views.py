"""The page for a club's logo and wording, and the logo itself."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.letterheads.actions import LogoForm, SetWording
from scorekeeper.letterheads.models import Letterhead
from scorekeeper.letterheads.queries import letterhead_of
from scorekeeper.letterheads.services import logo_set
from scorekeeper.web.actions import announce


@require_safe
def logo(request: HttpRequest, name: str) -> HttpResponse:
    # PostgreSQL cannot even compare a text with a NUL in it.
    letterhead = Letterhead.objects.filter(logo_name=name).first() if name.isprintable() else None
    if letterhead is None:
        raise Http404
    return HttpResponse(
        bytes(letterhead.logo), letterhead.logo_type, headers={"Cache-Control": "max-age=86400"}
    )


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in(Role.ORGANISER)
def letterhead_page(request: HttpRequest, member: Member) -> HttpResponse:
    form = LogoForm(request.POST, request.FILES) if request.method == "POST" else LogoForm()
    removing = "remove" in request.POST
    if removing or form.is_valid():
        with form.showing_refusals():
            announce(request, logo_set(actor=member, file=None if removing else form.cleaned_data["logo"]))
            return redirect("club-letterhead")
    context = {
        "letterhead": letterhead_of(member.club_id),
        "logo_form": form,
        "wording_form": SetWording(member.club, member, given={}),
    }
    return render(request, "letterheads/page.html", context, status=400 if form.errors else 200)

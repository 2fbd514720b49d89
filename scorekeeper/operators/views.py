"""The operator's pages. Of an organisation they show only what is public."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.accounts.views import form_page
from scorekeeper.base.names import sort_key
from scorekeeper.clubs.access import for_operators
from scorekeeper.clubs.models import Club, Operator
from scorekeeper.invitations.queries import sign_up_is_open
from scorekeeper.operators.actions import OperatorAction, PickNetwork
from scorekeeper.web.views import next_url


@require_safe
@for_operators
def overview(request: HttpRequest) -> HttpResponse:
    organisations = Club.objects.values("name", "slug", "kind", "association__name")
    context = {
        "organisations": sorted(organisations, key=lambda each: sort_key(each["name"])),
        "operators": Operator.objects.select_related("user").order_by("pk"),
        "sign_up_is_open": sign_up_is_open(),
    }
    return render(request, "operators/operator.html", context)


@require_http_methods(["GET", "POST"])
@for_operators
def operator_action(request: HttpRequest, action: type[OperatorAction]) -> HttpResponse:
    actor = get_object_or_404(Operator, user=request.user)
    form = action(actor, request.POST if request.method == "POST" else None, request.GET.dict())
    if form.is_valid():
        with form.showing_refusals():
            messages.success(request, form.perform(**form.cleaned_data))
            return redirect("operator")
    return form_page(request, form, "operator")


@require_http_methods(["GET", "POST"])
@for_operators
def network(request: HttpRequest) -> HttpResponse:
    actor = get_object_or_404(Operator, user=request.user)
    form = PickNetwork(actor, request.POST if request.method == "POST" else None, {})
    if form.is_valid():
        messages.success(request, form.perform(**form.cleaned_data))
        return redirect(next_url(request) or "home")
    return form_page(request, form, "home")

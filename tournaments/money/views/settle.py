"""Who pays whom at a casual table. The stake is in the address, so the page can be passed round."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournaments.money.actions.settlement import StakeForm, casual_sheet


@require_safe
def settle(request: HttpRequest, key: str) -> HttpResponse:
    sheet = casual_sheet(request, key)
    asked = request.GET if "stake" in request.GET else None
    form = StakeForm(asked, sheet)
    context = {"sheet": sheet, "form": form, "settlement": form.settle() if form.is_valid() else None}
    return render(request, "money/settle.html", context, status=400 if form.errors else 200)

"""The upload page for International Skat Server records."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from scorekeeper.recording.queries import iss_files
from scorekeeper.recording.queries.iss_files import IssLine
from scorekeeper.web.forms import Form


class IssForm(Form):
    file = forms.FileField(label=gettext_lazy("A file of records"), required=False)
    text = forms.CharField(
        label=gettext_lazy("Or paste the records"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 4, "spellcheck": "false"}),
    )

    def lines(self) -> list[IssLine]:
        """A file goes before pasted text, which stays in its box from one reading to the next."""
        if file := self.cleaned_data["file"]:
            iss_files.check_size(file.size)
            return iss_files.read_lines(iss_files.decoded(file.read()))
        return iss_files.read_lines(self.cleaned_data["text"])


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    form = IssForm(request.POST, request.FILES) if request.method == "POST" else IssForm()
    lines: list[IssLine] = []
    if form.is_valid():
        with form.showing_refusals():
            lines = form.lines()
    context = {
        "form": form,
        "games": [line for line in lines if not line.error],
        "damaged": [line for line in lines if line.error],
        "megabytes": iss_files.MAX_MEGABYTES,
        "most_games": iss_files.MAX_GAMES,
    }
    return render(request, "recording/iss.html", context, status=400 if form.errors else 200)

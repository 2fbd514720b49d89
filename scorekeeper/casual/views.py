"""Starting a casual table, and bringing others to it."""

from io import BytesIO

import segno
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorekeeper.base.names import told_apart
from scorekeeper.casual.actions import ChangeTable, Join, Leave, Move, NewTable
from scorekeeper.casual.queries.company import last_move, moves_in_words, staying
from scorekeeper.casual.queries.recent import casual_sheets, recent_tables, sit_down, started_just_now
from scorekeeper.casual.queries.regular_rounds import lists_of_round, totals_of
from scorekeeper.casual.queries.starters import casual_visit, keep_secret, own_sheet, secret_of
from scorekeeper.casual.services.changing import move_take_back
from scorekeeper.casual.services.starting import casual_replace_links
from scorekeeper.casual.templatetags.casual import share_link
from scorekeeper.clubs.access import member_of
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.games import GAMES
from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.views.context import fingerprint
from scorekeeper.web.wording import say, wording


def _starting_values(request: HttpRequest, last: Sheet | None) -> dict[str, object]:
    if last:
        return {"players": list(staying(last).values()), "game": last.game, "rules": last.rules}
    return {"game": game} if (game := request.GET.get("game")) in GAMES else {}


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest, key: str | None = None) -> HttpResponse:
    """With a `key`, the new list is in that one's regular round, and starts with its names and rules."""
    last = get_object_or_404(casual_sheets(), key=key) if key else None
    posted = request.POST if request.method == "POST" else None
    form = NewTable(posted, member_of(request), initial=_starting_values(request, last))
    recent, secret = recent_tables(request), secret_of(request, request.POST.get("request_key", ""))
    if form.is_valid():
        with form.showing_refusals():
            if running := form.running(recent, secret, after=last):
                text = _(
                    "You have started this list already. For another, tap “Play again with these names”."
                )
                messages.info(request, text)
            return keep_secret(sit_down(request, running or form.open(secret, last, recent)), secret)
    running = next((each for each in started_just_now(recent, secret) if not last or each.pk > last.pk), None)
    context = {"form": form, "recent": recent, "running": running}
    return render(request, "casual/new.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def change(request: HttpRequest, key: str) -> HttpResponse:
    """Once there are deals, other names or rules are stored only as a preview has shown them."""
    visit = casual_visit(request, key).to_write()
    sheet = visit.sheet
    form = ChangeTable(request.POST if request.method == "POST" else None, visit, recent_tables(request))
    context: dict[str, object] = {"sheet": sheet, "form": form}
    if form.is_valid():
        with form.showing_refusals():
            preview = form.preview()
            seen = fingerprint([sheet.version, preview.names, form.cleaned_data["rules"]])
            if sheet.has_results and preview.differs and request.POST.get("seen") != seen:
                return render(request, "casual/change.html", context | {"preview": preview, "seen": seen})
            form.save()
            messages.success(request, _("The list is changed."))
            return redirect(sheet)
    return render(request, "casual/change.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def players(request: HttpRequest, key: str) -> HttpResponse:
    visit = casual_visit(request, key).to_write()
    kinds: dict[str, type[Move]] = {"join": Join, "leave": Leave}
    forms = {
        name: kind(request.POST if name in request.POST else None, visit) for name, kind in kinds.items()
    }
    for form in forms.values():
        if form.is_valid():
            with form.showing_refusals():
                done = form.save()
                messages.success(request, done.render(wording(told_apart(visit.sheet.names))))
                return redirect(visit.sheet)
    # A refused step leaves its traces on the sheet in memory.
    sheet = casual_visit(request, key).sheet
    words = wording(told_apart(sheet.names))
    context = {"sheet": sheet, "words": words, "moves": moves_in_words(sheet), "last_move": last_move(sheet)}
    return render(request, "casual/players.html", context | forms, status=400 if request.POST else 200)


@require_POST
def take_move_back(request: HttpRequest, key: str) -> HttpResponse:
    visit = casual_visit(request, key).to_write()
    try:
        move_take_back(sheet=visit.sheet, actor=visit.actor)
    except RuleError as error:
        messages.error(request, say(error.text))
    return redirect("casual-players", key)


@require_safe
def regular_round(request: HttpRequest, key: str) -> HttpResponse:
    """One list's link must not let anybody write on another, nor get round links that were replaced."""
    sheet = casual_visit(request, key).to_write().sheet
    lists, known = lists_of_round(sheet), {sheet, *recent_tables(request)}
    keys = [each.key if each in known else not each.first_key and each.link_key for each in lists]
    context = {
        "sheet": sheet,
        "games": totals_of(lists),
        "lists": zip(lists, keys, strict=True),
        "latest": next(each for each in lists if each in known),
    }
    return render(request, "casual/regular_round.html", context)


@require_safe
def join(request: HttpRequest, key: str) -> HttpResponse:
    visit = casual_visit(request, key)
    return redirect(visit.sheet) if visit.only_reads else sit_down(request, visit.sheet)


@require_safe
def qr_code(request: HttpRequest, key: str) -> HttpResponse:
    link, image = share_link(request, casual_visit(request, key).sheet.key), BytesIO()
    segno.make_qr(link).save(image, kind="svg", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")


@require_POST
def replace_links(request: HttpRequest, key: str) -> HttpResponse:
    secret = secret_of(request)
    sheet = own_sheet(request, key, secret)
    casual_replace_links(sheet=sheet, secret=secret)
    messages.success(request, _("The list has new links. The old ones open nothing."))
    return keep_secret(sit_down(request, sheet), secret)


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    own_sheet(request, key, secret_of(request)).delete()
    messages.success(request, _("The list is deleted."))
    return redirect("casual-new")

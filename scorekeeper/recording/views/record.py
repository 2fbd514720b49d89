"""One page for recording a deal of any game. Every tap is a form sent to the server."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from scorekeeper.base.numbers import number_in
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.recording import services
from scorekeeper.recording.models import Recording
from scorekeeper.recording.queries.choices import Choices, Ways
from scorekeeper.recording.queries.progress import Progress, position_of
from scorekeeper.sheets.queries.access import Visit, visit_to_write
from scorekeeper.sheets.queries.listing import gains_of
from scorekeeper.sheets.views.context import listing_for
from scorekeeper.web.actions import announce
from scorekeeper.web.live import Context, etag_for, live_page

PAGE, PART = "recording/record.html", "recording/table.html"
MOVES_LISTED = 60


def _recording(visit: Visit) -> Recording | None:
    return Recording.objects.filter(sheet=visit.sheet).first()


def _stamp(visit: Visit, recording: Recording | None) -> str:
    return f"{visit.sheet.version}-{recording and recording.version}"


def _context(request: HttpRequest, visit: Visit, recording: Recording | None) -> Context:
    sheet, listing = visit.sheet, listing_for(request, visit)
    context: Context = {
        "sheet": sheet,
        "event_table": visit.event_table,
        "words": listing.words,
        "recording": recording,
    }
    asked = number_in(request.GET, "deal")
    try:
        if recording is None:
            number = sheet.deals_played + 1 if asked is None else asked
            services.check_recordable(sheet, number)
            rows = listing.result.rows[number - 1 : number]
            return context | {
                "position": rows[0].position if rows else position_of(sheet, number),
                "standing": rows and rows[0],
                "ways_to_record": services.ways_to_record(sheet, number),
            }
        progress = Progress(sheet, recording)
        row = progress.row()
    except RuleError as error:
        return context | {"obstacle": error.text}
    return context | {
        "progress": progress,
        "position": progress.position,
        "choices": Choices(progress.play, progress.pack),
        "latest": progress.latest(MOVES_LISTED),
        "row": row,
        "gains": row and gains_of(row, listing.words.players),
        "standing": progress.clashes and listing.result.rows[progress.number - 1],
        "other_deal_asked": asked not in (None, progress.number),
    }


@require_http_methods(["GET", "HEAD", "POST"])
def record(request: HttpRequest, key: str) -> HttpResponse:
    visit = visit_to_write(request, key)
    if request.method != "POST":
        recording = _recording(visit)
        return live_page(
            request, _stamp(visit, recording), PAGE, PART, lambda: _context(request, visit, recording)
        )
    try:
        ways = _tap(request, visit)
    except RuleError as error:
        return _answer(request, visit, {"refusal": error.text}, 400)
    if ways or "X-Live" in request.headers:
        return _answer(request, visit, {"ways": ways})
    return redirect("sheet-record", key)


def _answer(request: HttpRequest, visit: Visit, more: Context, status: int = 200) -> HttpResponse:
    recording = _recording(visit)
    etag = etag_for(_stamp(visit, recording))
    context = _context(request, visit, recording) | more | {"live_part": PART, "live_etag": etag}
    response = render(request, PART if "X-Live" in request.headers else PAGE, context, status=status)
    response["ETag"] = etag
    return response


def _tap(request: HttpRequest, visit: Visit) -> Ways | None:
    """Do what the button says. A card that can be played in several ways gives those instead."""
    sheet, form = visit.sheet, request.POST
    version = form.get("version", "")
    if "way" in form:
        number, dealer = number_in(form, "deal"), number_in(form, "dealer")
        services.recording_begin(
            sheet=sheet, actor=visit.actor, way=str(form["way"]), number=number, dealer=dealer
        )
    elif "move" in form:
        services.move_add(sheet=sheet, version=version, move=str(form["move"]))
    elif "undo" in form or number_in(form, "keep") is not None:
        services.moves_undo(sheet=sheet, version=version, keep=number_in(form, "keep"))
    elif "redo" in form:
        services.moves_redo(sheet=sheet, version=version)
    elif "card" in form:
        # A table card that is tapped again is let go.
        using = set(form.getlist("using")).symmetric_difference(form.getlist("toggle"))
        return services.card_tap(sheet=sheet, version=version, card=str(form["card"]), using=using)
    elif "another_card" not in form:
        text = _("It is not clear what was tapped, so nothing was counted. Reload the page, and tap again.")
        raise RuleError("no-tap", text)
    return None


@require_POST
def save(request: HttpRequest, key: str) -> HttpResponse:
    visit = visit_to_write(request, key)
    try:
        step = services.recording_save(
            sheet=visit.sheet,
            actor=visit.actor,
            version=request.POST.get("version", ""),
            sheet_version=number_in(request.POST, "sheet_version"),
        )
    except RuleError as error:
        return _refused(request, visit, error)
    if visit.actor:
        announce(request, step)
    return redirect(visit.sheet)


@require_POST
def discard(request: HttpRequest, key: str) -> HttpResponse:
    visit = visit_to_write(request, key)
    try:
        services.recording_discard(sheet=visit.sheet, version=request.POST.get("version", ""))
    except RuleError as error:
        return _refused(request, visit, error)
    messages.info(request, gettext("The recording is thrown away. The list is as it was."))
    return redirect(visit.sheet)


def _refused(request: HttpRequest, visit: Visit, error: RuleError) -> HttpResponse:
    """With no recording left, another phone has finished it, and the list shows how."""
    if _recording(visit) is None:
        text = gettext("The recording had been saved or thrown away already. This is how the list stands.")
        messages.info(request, text)
        return redirect(visit.sheet)
    messages.error(request, error.text.render(listing_for(request, visit).words))
    return redirect("sheet-record", visit.sheet.key)

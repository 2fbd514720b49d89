"""Stepping through a deal of a sheet, or through a game from the International Skat Server."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.base.numbers import number_in
from scorekeeper.engines.cards import FACES
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.records import score_record
from scorekeeper.engines.results import Result
from scorekeeper.engines.skat.iss import IssGame, read_iss
from scorekeeper.recording.queries.replay import Replay
from scorekeeper.sheets.queries.access import visit_to_read
from scorekeeper.sheets.queries.listing import faces_for, gains_of
from scorekeeper.sheets.views.context import is_editable, listing_for
from scorekeeper.web.live import Context
from scorekeeper.web.wording import faces_of, wording


def _replay_context(request: HttpRequest, result: Result, number: int, words: Wording) -> Context:
    replay = Replay(result, number, number_in(request.GET, "step") or 0)
    return {
        "replay": replay,
        "row": replay.row,
        "gains": gains_of(replay.row, words.players),
        "words": words,
        "all_faces": FACES,
    }


@require_safe
def deal_replay(request: HttpRequest, key: str, number: int) -> HttpResponse:
    visit = visit_to_read(request, key)
    sheet, listing = visit.sheet, listing_for(request, visit)
    if not (1 <= number <= sheet.deals_played and sheet.deals[number - 1].get("moves")):
        raise Http404
    context = _replay_context(request, listing.result, number, listing.words) | {
        "sheet": sheet,
        "all_faces": {key: name for key, name in FACES.items() if faces_for(sheet, key) == key},
        "event_table": visit.event_table,
        "editable": is_editable(visit),
    }
    return render(request, "recording/deal_replay.html", context)


@require_safe
def iss_replay(request: HttpRequest) -> HttpResponse:
    """The address holds the whole record, so it can be passed on although nothing is stored."""
    try:
        game = read_iss(request.GET.get("record", ""))
    except RuleError:
        raise Http404 from None
    if not isinstance(game, IssGame):
        raise Http404
    words = wording(game.players, faces_of(request))
    context = _replay_context(request, score_record(game.record), 1, words)
    return render(request, "recording/iss_replay.html", context | {"game": game})

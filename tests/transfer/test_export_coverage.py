"""Whatever hangs on a tournament is either exported, or left out on purpose."""

from django.apps import apps

from scorekeeper.clubs.models import Event, Player
from tournaments.transfer.exports import parts

# Carried by the file's structure, or worked out again from the record.
IMPLIED = {
    "clubs.Event": "club",
    "clubs.Player": "club",
    "tournaments.Entrant": "player",
    "tournaments.Table": "series number sheet",
    "tournaments.Membership": "team",
    "seasons.Evening": "season",
    "sheets.Sheet": "club event game rules contents version deals_played length finished from_paper checking",
    "sheets.Seat": "sheet number player guest sitting total won lost won_sheet",
    "sheets.Entry": "sheet sequence",
    "recording.Recording": "sheet",
    "audit.Step": "club event undoes",
}
LEFT_OUT_FIELDS = {
    "clubs.Event": "stamp deleted",
    "tournaments.Series": "draft",
    "sheets.Sheet": "key link_key starter first_key",
    "sheets.Entry": "request_key device",
    "recording.Recording": "version last_request",
    # They hold database ids, so imported steps cannot be undone.
    "audit.Step": "changes can_undo even_if_finished",
}
LEFT_OUT_MODELS = {"reports.Report", "sheets.LateDeal"}


def models_of_a_tournament():
    found = {Event, Player}
    while more := {
        model
        for model in set(apps.get_models()) - found
        if any(field.related_model in found for field in model._meta.concrete_fields)
    }:
        found |= more
    return [model for model in found if model._meta.label not in LEFT_OUT_MODELS]


def test_every_field_is_exported_or_left_out_on_purpose():
    named = [*vars(parts).values(), *parts.LISTS.values(), *parts.SINGLES.values()]
    exported = {
        part.model._meta.get_field(name)
        for part in named
        if isinstance(part, parts.Part)
        for name in part.fields
    }
    forgotten = []
    for model in models_of_a_tournament():
        label = model._meta.label
        excused = f"tournament {IMPLIED.get(label, '')} {LEFT_OUT_FIELDS.get(label, '')}".split()
        for field in model._meta.local_concrete_fields:
            if not (field.auto_created or field in exported or field.name in excused):
                forgotten.append(f"{label}.{field.name}")
    assert forgotten == []

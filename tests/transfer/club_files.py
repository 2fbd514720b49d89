"""A club's file: fetching, opening, changing and sending it."""

import io
import json
import zipfile

from django.apps import apps

from tests.transfer.lists import send


def download(organiser):
    response = organiser.call("GET", "files/export-club/")
    assert response.status_code == 200
    return response.getvalue()


def bring(organiser, file, status=200):
    return send(organiser, "import-club", file, status)


def delete(organiser, name):
    return organiser.call("POST", "files/delete-club/", {"name": name})


def unpacked(file):
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    return {name: json.loads(each) if name.endswith(".json") else each for name, each in members.items()}


def packed(members, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content if isinstance(content, bytes) else json.dumps(content))
    return stream.getvalue()


def all_rows():
    """Of the whole installation, by model and id."""
    return {
        (model._meta.label, row[0]): row
        for model in apps.get_models()
        if model._meta.app_label not in ("sessions", "contenttypes", "web")
        for row in model._base_manager.values_list(
            "pk", *(each.attname for each in model._meta.concrete_fields)
        )
    }


IDS = {"id", "player_id", "step", "sheet", "can_undo", "table_id", "url", "stamp"}


def without_ids(value):
    if isinstance(value, dict):
        return {key: without_ids(inner) for key, inner in value.items() if key not in IDS}
    return list(map(without_ids, value)) if isinstance(value, list) else value

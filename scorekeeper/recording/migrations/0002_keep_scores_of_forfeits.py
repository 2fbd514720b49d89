"""Stored Skat deals that ended by a resignation or a revoke keep their scores, wherever they are kept."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Q, TextField
from django.db.models.functions import Cast

from scorekeeper.engines.skat.format_1 import with_forfeits_marked

_HOLDING_DEALS = [
    ("sheets.Sheet", "contents"),
    ("sheets.Entry", "change"),
    ("audit.Step", "changes"),
    ("recording.Recording", "replaces"),
]


def mark_forfeits(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    for label, field in _HOLDING_DEALS:
        rows = apps.get_model(label)._base_manager.using(database)
        likely = rows.alias(text=Cast(field, TextField())).filter(
            Q(text__contains="resign") | Q(text__contains="revoke")
        )
        for pk, stored in list(likely.values_list("pk", field)):
            rows.filter(pk=pk).update(**{field: with_forfeits_marked(stored)})
    recordings = apps.get_model("recording.Recording")._base_manager.using(database)
    for row in list(recordings.values("pk", "given", "moves")):
        recordings.filter(pk=row["pk"]).update(given=with_forfeits_marked(row)["given"])


class Migration(migrations.Migration):
    dependencies = [
        ("audit", "0001_initial"),
        ("recording", "0001_initial"),
        ("sheets", "0002_indexes_for_standings"),
    ]

    operations = [migrations.RunPython(mark_forfeits)]

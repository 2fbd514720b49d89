"""The column and its indexes stay. Stored steps name a foreign key as `sitting_id`."""

from functools import partial
from typing import Any

from django.db import migrations, models
from django.db.models.functions import Cast


def rename_in_steps(old: str, new: str, apps: Any, schema_editor: Any) -> None:
    steps = apps.get_model("audit", "Step")._base_manager.using(schema_editor.connection.alias)
    likely = steps.alias(text=Cast("changes", models.TextField())).filter(text__contains=f'"{old}"')
    for pk in list(likely.values_list("pk", flat=True)):
        changes = steps.values_list("changes", flat=True).get(pk=pk)
        for change in changes:
            for row in (change["before"], change["after"]) if change.get("model") == "sheets.seat" else ():
                if row and old in row:
                    row[new] = row.pop(old)
        steps.filter(pk=pk).update(changes=changes)


class Migration(migrations.Migration):
    dependencies = [
        ("audit", "0001_initial"),
        ("sheets", "0003_keep_late_deals_and_starters"),
        ("tournaments", "0003_keep_stored_places"),
    ]

    operations = [
        migrations.AlterField(
            model_name="seat",
            name="sitting",
            field=models.ForeignKey(
                db_column="sitting",
                db_index=False,
                null=True,
                on_delete=models.RESTRICT,
                related_name="seats",
                to="tournaments.series",
            ),
        ),
        migrations.RunPython(
            partial(rename_in_steps, "sitting", "sitting_id"), partial(rename_in_steps, "sitting_id", "sitting")
        ),
    ]

from typing import Any

from django.db import migrations, models


def mark_demos(apps: Any, schema_editor: Any) -> None:
    """Only a demo wrote a whole list as one entry. A deal that somebody entered has its number."""

    def rows(model: str) -> Any:
        return apps.get_model(model)._base_manager.using(schema_editor.connection.alias)

    whole_lists = rows("sheets.Entry").filter(sequence=1, kind="deal", deal_number=None)
    rows("tournaments.Tournament").filter(pk__in=whole_lists.values("sheet__event")).update(demo=True)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0003_keep_stored_places"), ("sheets", "0001_initial")]

    operations = [
        migrations.AddField(model_name="tournament", name="demo", field=models.BooleanField(default=False)),
        migrations.RunPython(mark_demos, migrations.RunPython.noop),
    ]

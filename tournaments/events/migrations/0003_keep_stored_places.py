from typing import Any

from django.db import migrations


def keep_stored_places(apps: Any, schema_editor: Any) -> None:
    def rows(name: str) -> Any:
        return apps.get_model("tournaments", name)._base_manager.using(schema_editor.connection.alias)

    rows("Tournament").filter(finished=True).update(plain_sums=True)
    # Nothing says when a stored penalty was given, so it stays with the first team that bears it.
    for adjustment in rows("Adjustment").filter(series=None):
        memberships = rows("Membership").filter(entrant=adjustment.entrant_id).order_by("-first_series")
        first_series = dict(memberships.values_list("team__kind", "first_series"))
        rows("Adjustment").filter(pk=adjustment.pk).update(
            team_series=first_series.get("team", 0), pair_series=first_series.get("pair", 0)
        )


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0002_team_size_and_plain_sums")]

    operations = [migrations.RunPython(keep_stored_places, migrations.RunPython.noop)]

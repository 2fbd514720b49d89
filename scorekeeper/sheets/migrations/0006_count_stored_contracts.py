"""Each stored list is scored once, for its seats' contracts. No total is touched."""

from typing import Any

from django.db import migrations

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.records import score_record


def count_contracts(apps: Any, schema_editor: Any) -> None:
    sheets = apps.get_model("sheets", "Sheet")._base_manager.using(schema_editor.connection.alias)
    games = [key for key, game in GAMES.items() if game.contracts]
    for sheet in sheets.filter(game__in=games, deals_played__gt=0).prefetch_related("seats").iterator(100):
        seats = list(sheet.seats.all())
        players = [f"Seat {seat.number}" for seat in seats]
        record = {"game": sheet.game, "rules": sheet.rules, "players": players, **sheet.contents}
        record.pop("closes_after", None)
        try:
            result = score_record(record)
        except RuleError:
            # One damaged list must not keep a club from the rest. Its games count as from paper.
            continue
        for seat in seats:
            seat.contracts = result.contracts_of(seat.number)
            seat.save(update_fields=["contracts"])


class Migration(migrations.Migration):
    dependencies = [("recording", "0002_keep_scores_of_forfeits"), ("sheets", "0005_contracts_of_a_seat")]

    operations = [migrations.RunPython(count_contracts, migrations.RunPython.noop)]

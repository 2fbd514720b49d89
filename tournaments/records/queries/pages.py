"""What a player's page shows, whether it is served or sent to a destination."""

from scorekeeper.web.live import Context
from tournaments.records.queries.drawings import form_chart
from tournaments.records.queries.record import Record


def record_context(record: Record) -> Context:
    return {"record": record, "form_charts": [form_chart(game) for game in record.games]}

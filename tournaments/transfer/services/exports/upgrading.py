"""What an older format does not say, filled in as the migrations do it for a database."""

from tournaments.events.models import TeamKind, Tournament


def format_1_upgrade(tournament: Tournament) -> None:
    """A finished tournament keeps its places, and a penalty stays with the first team that bore it."""
    tournament.plain_sums = tournament.finished
    # Only a demo wrote a whole list as one entry.
    tournament.demo = tournament.sheets.filter(entries__kind="deal", entries__deal_number=None).exists()
    tournament.save(update_fields=["plain_sums", "demo"])
    for adjustment in tournament.adjustments.filter(series=None):
        memberships = adjustment.entrant.memberships.order_by("-first_series")
        first_series = dict(memberships.values_list("team__kind", "first_series"))
        adjustment.team_series = first_series.get(TeamKind.TEAM, 0)
        adjustment.pair_series = first_series.get(TeamKind.PAIR, 0)
        adjustment.save(update_fields=["team_series", "pair_series"])

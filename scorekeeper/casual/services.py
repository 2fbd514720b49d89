"""Opening a list that belongs to no event."""

from collections.abc import Mapping, Sequence

from django.db import transaction

from scorekeeper.clubs.models import Club
from scorekeeper.sheets.ledger import rescore
from scorekeeper.sheets.models import Seat, Sheet


@transaction.atomic
def casual_open(
    *, club: Club | None, game: str, rules: Mapping[str, object], players: Sequence[str]
) -> Sheet:
    """Nothing is stored if the game cannot seat these players."""
    sheet = Sheet.objects.create(club=club, game=game, rules=rules)
    Seat.objects.bulk_create(
        Seat(sheet=sheet, number=number, guest=name) for number, name in enumerate(players, 1)
    )
    rescore(sheet)
    return sheet

"""A list that belongs to no event."""

from collections.abc import Mapping, Sequence

from django.db import transaction

from scorekeeper.casual.queries.starters import digest
from scorekeeper.clubs.models import Club
from scorekeeper.sheets.models import Seat, Sheet, new_key
from scorekeeper.sheets.services.ledger import rescore


@transaction.atomic
def casual_open(
    *, club: Club | None, game: str, rules: Mapping[str, object], players: Sequence[str], secret: str = ""
) -> Sheet:
    """Nothing is stored if the game cannot seat these players."""
    sheet = Sheet.objects.create(club=club, game=game, rules=rules, starter=secret and digest(secret))
    Seat.objects.bulk_create(
        Seat(sheet=sheet, number=number, guest=name) for number, name in enumerate(players, 1)
    )
    rescore(sheet)
    return sheet


def casual_replace_links(*, sheet: Sheet, secret: str) -> None:
    """Both stop working. A list with no known starter becomes the holder's of `secret`."""
    sheet.first_key = sheet.first_key or sheet.key
    sheet.key, sheet.link_key = new_key(), new_key()
    sheet.starter = sheet.starter or digest(secret)
    sheet.save(update_fields=["first_key", "key", "link_key", "starter"])

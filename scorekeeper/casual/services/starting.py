"""A list that belongs to no event."""

import datetime
from collections.abc import Mapping, Sequence
from uuid import uuid4

from django.db import transaction

from scorekeeper.casual.queries.recent import casual_sheets
from scorekeeper.casual.queries.starters import digest, key_for_request
from scorekeeper.clubs.models import Club
from scorekeeper.sheets.models import Seat, Sheet, new_key
from scorekeeper.sheets.services.ledger import rescore


@transaction.atomic
def casual_open(
    *,
    club: Club | None,
    game: str,
    rules: Mapping[str, object],
    players: Sequence[str],
    secret: str = "",
    date: datetime.date | None = None,
    note: str = "",
    follows: Sheet | None = None,
    request_key: str = "",
) -> Sheet:
    """Nothing is stored if the game cannot seat these players, or if this request has started a list before.

    It joins the regular round of the list that it `follows`.
    """
    key = key_for_request(request_key) if request_key else new_key()
    if relinked := casual_sheets().filter(first_key=key).first() if request_key else None:
        return relinked
    values = {"club": club, "game": game, "rules": rules, "date": date, "note": note}
    sheet, is_new = Sheet.objects.get_or_create(
        key=key, defaults=values | {"starter": secret and digest(secret)}
    )
    if is_new:
        Seat.objects.bulk_create(
            Seat(sheet=sheet, number=number, guest=name) for number, name in enumerate(players, 1)
        )
        rescore(sheet)
        if follows:
            regular_round_join(sheet, follows)
    return sheet


def regular_round_join(sheet: Sheet, other: Sheet | None) -> None:
    """With no `other`, the list stands alone."""
    if other:
        casual_sheets().filter(pk=other.pk, regular_round=None).update(regular_round=uuid4())
        other.refresh_from_db(fields=["regular_round"])
    sheet.regular_round = other.regular_round if other else None
    sheet.save(update_fields=["regular_round"])


def casual_replace_links(*, sheet: Sheet, secret: str) -> None:
    """Both stop working. A list with no known starter becomes the holder's of `secret`."""
    sheet.first_key = sheet.first_key or sheet.key
    sheet.key, sheet.link_key = new_key(), new_key()
    sheet.starter = sheet.starter or digest(secret)
    sheet.save(update_fields=["first_key", "key", "link_key", "starter"])

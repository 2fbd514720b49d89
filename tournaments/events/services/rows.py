"""Rows that a form found before the service had its lock."""

from typing import TypeVar

from django.db import models

from scorekeeper.base.errors import Conflict
from scorekeeper.engines.phrases import gettext as _

Row = TypeVar("Row", bound=models.Model)


def fresh(row: Row) -> Row:
    """The row as it stands now."""
    current = type(row)._default_manager.filter(pk=row.pk).first()
    if current is None:
        raise Conflict("gone", _("Somebody has just removed that. Look at the page again."))
    return current

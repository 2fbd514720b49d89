"""The desk's reminder of the second copy."""

from django import template

from tournaments.transfer.services.backups.second_copy import is_overdue
from tournaments.transfer.services.backups.second_folder import second_copy

register = template.Library()


@register.inclusion_tag("transfer/second_copy_reminder.html")
def second_copy_reminder() -> dict[str, object]:
    copy = second_copy()
    return {"copy": copy, "overdue": is_overdue(copy)}

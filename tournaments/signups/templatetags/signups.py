"""The ways to a tournament's sign-ups, from other features' pages."""

from django import template
from django.conf import settings

from tournaments.events.models import Attendance, Tournament
from tournaments.signups.queries import Queue

register = template.Library()


@register.inclusion_tag("signups/invitation.html", takes_context=True)
def sign_up_invitation(context: template.Context, tournament: Tournament) -> dict[str, object]:
    """Not on a static copy, which is rendered without a request and can take no form."""
    queue = Queue(tournament) if settings.IS_SERVER and "request" in context else None
    return {"tournament": tournament, "queue": queue}


@register.inclusion_tag("signups/notice.html")
def sign_ups_notice(tournament: Tournament, *, with_link: bool = False) -> dict[str, object]:
    """What waits for the organiser. `with_link` leads to the sign-ups on a server even if nothing does."""
    cancelled = tournament.sign_ups.filter(cancelled=True, entrant__attendance=Attendance.EXPECTED)
    return {
        "tournament": tournament,
        "count": 0 if tournament.finished else len(Queue(tournament).placed) + cancelled.count(),
        "with_link": with_link and (settings.IS_SERVER or tournament.sign_ups.exists()),
    }

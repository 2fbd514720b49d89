from django import template

from scorekeeper.clubs.models import Member
from tournaments.publishing.queries.stamps import kept_current_of
from tournaments.publishing.queries.states import state_of

register = template.Library()


@register.inclusion_tag("publishing/on_desk.html")
def online_state(member: Member | None) -> dict[str, object]:
    """Nothing, for a club that publishes nowhere."""
    kept = kept_current_of(member.club_id) if member else ()
    return {"member": member, "states": [state_of(destination) for destination in kept]}

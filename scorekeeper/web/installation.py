"""Whether the site is one club's own, or a server for many."""

from scorekeeper.clubs.models import Club


def has_several_clubs() -> bool:
    return Club.objects.all()[1:].exists()

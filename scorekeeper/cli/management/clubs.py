"""For commands that must not make the club that they name."""

from django.core.management.base import CommandError

from scorekeeper.clubs.models import Club


def find_club(slug: str | None) -> Club:
    """Without a slug, the first."""
    clubs = Club.objects.order_by("pk")
    if club := (clubs.filter(slug=slug) if slug else clubs).first():
        return club
    there_are = ", ".join(clubs.values_list("slug", flat=True)[:10]) or "none"
    raise CommandError(f"There is no such club. There are: {there_are}.")

from django.conf import settings

from tournaments.publishing.models import Destination

SECRETS = ["Destinationname"]


def furnish(world):
    folder = settings.DATA_FOLDER.with_name("Destinationname")
    Destination.objects.create(club=world.organiser.member.club, url=folder.as_uri(), kept_current=False)


def foreign_ids(world):
    club = world.organiser.member.club
    return {"destination": club.destinations.get().pk, "club": club.slug}

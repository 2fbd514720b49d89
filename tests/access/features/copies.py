from uuid import UUID

from scorekeeper.clubs.models import Club
from tournaments.copies.services.receiving import Delivery, copy_receive
from tournaments.copies.services.writing import Parcel

_UUID = UUID(int=13)


def furnish(world):
    export = {"format": 2, "season": {"slug": "sent-here", "name": "Sent here"}}
    copy_receive(
        club=Club.objects.earliest("pk"), delivery=Delivery(_UUID, "1", None, Parcel("season", export))
    )


def values_for(world, route):
    return {"uuid": _UUID} if route.name == "api:copy" else {}


def foreign_ids(world):
    return {"copy": str(_UUID)}

"""What every template knows about its reader."""

from django.http import HttpRequest

from scorekeeper.clubs.access import member_of
from scorekeeper.web.wording import faces_of


def reader(request: HttpRequest) -> dict[str, object]:
    return {"member": member_of(request), "faces": faces_of(request)}

"""What every template knows about its reader."""

from functools import partial

from django.http import HttpRequest

from scorekeeper.clubs.access import OPERATOR, may, member_of, roles_of
from scorekeeper.web.installation import has_several_clubs
from scorekeeper.web.wording import faces_of


def reader(request: HttpRequest) -> dict[str, object]:
    return {
        "member": member_of(request),
        "roles": roles_of(request),
        "operator": partial(may, request, OPERATOR),
        "faces": faces_of(request),
        "several_clubs": has_several_clubs,
    }

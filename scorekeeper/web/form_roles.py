"""A form acts in the role that its page was opened in, whatever was chosen in another tab since."""

from collections.abc import Mapping

from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

from scorekeeper.clubs.access import act_as, roles_of
from scorekeeper.web.refusals import is_api

# `{% csrf_token %}` puts it into every form.
ROLE_FIELD = "opened_as"


class KeepRole(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: object, args: object, kwargs: Mapping[str, object]
    ) -> None:
        if request.method == "POST" and not is_api(request) and (named := request.POST.get(ROLE_FIELD)):
            act_as(request, next((each for each in roles_of(request) if str(each.pk) == named), None))

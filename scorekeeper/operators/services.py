from django.contrib.auth.models import User
from django.db import transaction

from scorekeeper.clubs.models import Operator
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.organisations.models import Installation
from scorekeeper.organisations.services import has_given_password


def sign_up_set(*, is_open: bool) -> None:
    Installation.objects.update_or_create(pk=1, defaults={"sign_up_is_open": is_open})


def operator_add(*, user: User) -> Operator:
    if has_given_password(user):
        text = _(
            "An organiser has chosen the password of %(name)s. Set a new one first.", name=user.get_username()
        )
        raise RuleError("given-password", text, "name")
    return Operator.objects.get_or_create(user=user)[0]


@transaction.atomic
def operator_remove(*, actor: Operator, operator: Operator) -> None:
    """The lock keeps two from removing each other at once, which would leave none."""
    others = [each for each in Operator.objects.select_for_update().order_by("pk") if each != operator]
    if actor not in others:
        raise RuleError("own-account", _("You cannot remove yourself; another operator can."), "operator")
    operator.delete()

"""Finding an account by its name."""

from django.contrib.auth.models import User

from scorekeeper.base.names import fold


def _key(name: str) -> str:
    """Turkish has an i with a dot and one without in each case, and other keyboards have one for all four."""
    return fold(name).replace("i\u0307", "i").replace("\u0131", "i")


def account_named(name: str) -> User | None:
    """In any letter case, which SQLite knows only for A to Z. Of two that fit, the one spelt just so."""
    if exact := User.objects.filter(username=User.normalize_username(name)).first():
        return exact
    wanted, accounts = _key(name), User.objects.order_by("pk").values_list("pk", "username")
    return next((User.objects.get(pk=pk) for pk, known in accounts if _key(known) == wanted), None)

"""Setting destinations up. Nothing here waits for the network: the watch takes up what is asked for."""

from pathlib import Path
from urllib.parse import urlsplit

from django.db import transaction
from django.utils import timezone

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from tournaments.publishing.models import URL_LENGTH, Destination
from tournaments.publishing.queries.places import WebSpace, folder_of
from tournaments.publishing.queries.states import fingerprint, name_of
from tournaments.publishing.services.kinds.schemes import kind_of
from tournaments.publishing.services.private_files import private_files_delete, secret_of, secret_store
from tournaments.publishing.services.rounds import as_it_was


def checked_url(url: str) -> str:
    """In the one spelling by which a destination is known again."""
    kind = kind_of(url)
    try:
        has_password = urlsplit(url).password is not None
    except ValueError:
        raise RuleError("bad-address", _("That is no address."), "address") from None
    if has_password:
        text = _("Leave the password out of the address, where it would be shown and stored.")
        raise RuleError("password-in-address", text, "address")
    kind.check_url(url)
    if url.startswith("file:"):
        url = Path(folder_of(url)).as_uri()
    else:
        url = WebSpace.at(url).url if url.startswith(("sftp:", "ftps:")) else url.rstrip("/")
    if len(url) > URL_LENGTH:
        raise RuleError("bad-address", _("The address is too long."), "address")
    return url


def checked_secret(secret: str) -> str:
    if not secret.isprintable():
        raise RuleError("bad-secret", _("A password or token is one line of text."), "secret")
    return secret


def known_host_key(url: str) -> str:
    """A second folder on a server must meet the key that the first has kept."""
    if url.startswith("sftp:"):
        for other in Destination.objects.exclude(host_key=""):
            if WebSpace.at(other.url).server == WebSpace.at(url).server:
                return other.host_key
    return ""


def _log(destination: Destination, actor: Member, text: Text) -> Step:
    """An undo could not take back what has been sent, so the step holds no changes."""
    own_member = actor if actor.club_id == destination.club_id else None
    with journal(destination.club, own_member, register_only=True) as log:
        return log.step(text)


def _try_at_once(destination: Destination, **values: object) -> None:
    as_it_was(destination).update(failures=0, next_try=timezone.now(), **values)


@transaction.atomic
def destination_save(
    *, club: Club, actor: Member, old: Destination | None, url: str, secret: str, address: str, language: str
) -> Step:
    """For all that the club has made public. It is tested first. Without a `secret`, the stored one holds."""
    url = checked_url(url)
    same_place = club.destinations.filter(url=url).first()
    if same_place and same_place != old and same_place.slugs is None:
        raise Conflict("named-already", _("The club has this destination already."))
    destination = same_place or Destination(club=club, url=url, host_key=known_host_key(url))
    if not (checked_secret(secret) or secret_of(destination) or destination.scheme == "file"):
        raise RuleError("no-secret", _("Give the password or token."), "secret")
    if old and old != destination:
        private_files_delete(old)
        old.delete()
    if not (old and old.slugs):
        destination.slugs = None
    elif old != destination:
        destination.slugs = old.slugs
    destination.online_address = address and address.rstrip("/") + "/"
    destination.language = language
    destination.kept_current = True
    destination.save()
    if secret:
        secret_store(destination, secret)
    destination_test(destination)
    return _log(destination, actor, _("The public pages go to %(place)s.", place=name_of(destination)))


def destination_test(destination: Destination) -> None:
    _try_at_once(destination, test_asked=True, tested=None)


def secret_change(*, destination: Destination, actor: Member, secret: str) -> Step:
    secret_store(destination, checked_secret(secret))
    destination_test(destination)
    return _log(destination, actor, _("%(place)s has a new password or token.", place=name_of(destination)))


def host_key_accept(*, destination: Destination, actor: Member, shown: str) -> Step:
    """`shown` is the fingerprint that the operator has read."""
    key = destination.offered_host_key
    if not key or shown.partition(" ")[0] != fingerprint(key).partition(" ")[0]:
        raise Conflict("other-host-key", _("The server does not show this host key. Test it again."))
    for other in Destination.objects.filter(host_key=destination.host_key):
        if WebSpace.at(other.url).server == WebSpace.at(destination.url).server:
            _try_at_once(other, host_key=key, offered_host_key="", test_asked=True)
    text = _("The host key of %(place)s is %(key)s.", place=name_of(destination), key=fingerprint(key))
    return _log(destination, actor, text)


def everything_resend(*, destination: Destination, actor: Member) -> Step:
    if not destination.kept_current:
        raise Conflict("not-kept", _("It is not kept current."))
    _try_at_once(destination, overrules=True, sent_stamp="")
    return _log(destination, actor, _("Everything is sent to %(place)s again.", place=name_of(destination)))


def destination_remove(*, destination: Destination, actor: Member, take_down: bool) -> Step:
    place = name_of(destination)
    if take_down:
        _try_at_once(destination, slugs=[], kept_current=True)
        return _log(destination, actor, _("The pages at %(place)s are being taken down.", place=place))
    as_it_was(destination).delete()
    private_files_delete(destination)
    return _log(destination, actor, _("Nothing more is sent to %(place)s. Its pages stay.", place=place))

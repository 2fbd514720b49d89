"""A laptop keeps its match current at home, as a kind of destination. Its secret is the host's link."""

from urllib.parse import urlsplit

from django.db import transaction
from django.urls import Resolver404, resolve
from django.utils.translation import get_language

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.captains.models import Loan
from tournaments.publishing.models import Destination
from tournaments.publishing.services.destinations import destination_test
from tournaments.publishing.services.kinds.schemes import kind_of
from tournaments.publishing.services.private_files import private_files_delete, secret_store

SCHEMES = ("match+https", "match+http")


def stamp_of(destination: Destination) -> str:
    loans = Loan.objects.filter(destination=destination)
    return f"{loans.values_list('match__tournament__stamp', flat=True).first()}-{destination.is_leaving}"


def _key_in(link: str) -> str:
    try:
        found = resolve(urlsplit(link).path.rstrip("/") + "/")
    except (Resolver404, ValueError):
        found = None
    if not (found and found.url_name == "match-link" and link.startswith(("https://", "http://"))):
        raise RuleError("no-link", _("Paste the whole link that the league's manager has sent you."), "link")
    return str(found.kwargs["key"])


@transaction.atomic
def sending_begin(*, loan: Loan, actor: Member, link: str) -> Step:
    """Nothing here waits for the network."""
    key, address, tournament = _key_in(link), urlsplit(link), loan.match.tournament
    url = f"match+{address.scheme}://{address.netloc}/{tournament.slug}"
    try:
        kind_of(url).check_url(url)
    except RuleError as error:
        raise RuleError(error.code, error.text, "link") from error
    if loan.destination and loan.destination.url != url:
        private_files_delete(loan.destination)
        loan.destination.delete()
    settings = {"slugs": [tournament.slug], "kept_current": True, "language": get_language()}
    destination, _made = Destination.objects.update_or_create(
        club=tournament.club, url=url, defaults=settings
    )
    Loan.objects.filter(pk=loan.pk).update(destination=destination)
    secret_store(destination, key)
    destination_test(destination)
    with journal(tournament, actor, even_if_finished=True) as log:
        return log.step(
            _("The match goes to %(host)s whenever there is a line.", host=address.hostname or "")
        )

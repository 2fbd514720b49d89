"""Publishing from a command, which waits for the outcome."""

from tournaments.publishing.models import Destination
from tournaments.publishing.queries.stamps import destinations
from tournaments.publishing.services.destinations import checked_secret, checked_url, known_host_key
from tournaments.publishing.services.private_files import secret_of, secret_store
from tournaments.publishing.services.rounds import as_it_was
from tournaments.publishing.services.watchdog import round_lock, round_watch


def slug_publish(
    *, club_id: int, slug: str, url: str, secret: str, keep: bool, replace: bool = False, **settings: str
) -> Destination:
    """With whatever else was published there. Gives the destination, whose `problem` tells of a failure."""
    url, secret = checked_url(url), checked_secret(secret)
    new = {"slugs": [slug], "kept_current": False, "host_key": known_host_key(url)}
    destination, _is_new = Destination.objects.get_or_create(club_id=club_id, url=url, defaults=new)
    row = as_it_was(destination)
    with round_lock(destination):
        destination = destinations().get(pk=destination.pk)
        slugs = None if destination.slugs is None else sorted({*destination.slugs, slug})
        stored = secret_of(destination)
        if keep and secret and not stored:
            secret_store(destination, secret)
        row.update(slugs=slugs, kept_current=keep or destination.kept_current, test_asked=False, **settings)
        overruled = destination.overrules
        row.update(overrules=overruled or replace)
        destination.refresh_from_db()
        round_watch(destination, secret or stored, quietly=True)
        if not overruled:
            # If it has failed, a later round must not replace what is newer by then.
            row.update(overrules=False)
        destination.refresh_from_db()
    # A mistyped password must not replace the one that works.
    if secret and destination.kept_current and not destination.problem:
        secret_store(destination, secret)
    return destination

"""What heads a club's pages and papers."""

from django.db.models.functions import Coalesce

from scorekeeper.clubs.models import Club
from scorekeeper.letterheads.models import Letterhead


def letterhead_of(club_id: int) -> Letterhead:
    """A blank one for a club that has none. The logo itself is read only when it is asked for."""
    # Copies from another Scorekeeper stand under the club that was sent them.
    in_public = Club.with_in_transit.filter(pk=club_id).values_list(Coalesce("holds_copies_of_id", "id"))
    stored = Letterhead.objects.defer("logo").filter(club__in=in_public).first()
    return stored or Letterhead(club_id=club_id)

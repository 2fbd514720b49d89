"""What heads a club's pages and papers."""

from scorekeeper.letterheads.models import Letterhead


def letterhead_of(club_id: int) -> Letterhead:
    """A blank one for a club that has none. The logo itself is read only when it is asked for."""
    stored = Letterhead.objects.defer("logo_base64").filter(club=club_id).first()
    return stored or Letterhead(club_id=club_id)

"""Storing the people of a list, and entering them in a tournament."""

from collections.abc import Iterable, Mapping, Sequence

from django.db.models import Max

from scorekeeper.audit.journal import Journal
from scorekeeper.clubs.categories import category_names
from scorekeeper.clubs.models import Club, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.models import Attendance, Entrant, Tournament
from tournaments.transfer.matching import Match


def known_categories(club: Club) -> dict[str, str]:
    """The keys of the club's categories, by how a list may spell them."""
    return {key.casefold(): key for key in category_names(club)}


def players_store(log: Journal, club: Club, matches: Mapping[int, Match]) -> dict[int, Player]:
    """By row. A known player gains what their record lacked; nothing in it is overwritten."""
    categories = known_categories(club)
    players: dict[int, Player] = {}
    new = []
    for row, match in matches.items():
        person = match.person
        player = players[match.same_as.row] if match.same_as else match.player
        if player is None:
            new.append(player := Player(club=club, name=person.name))
        ticked = [categories.get(category.casefold()) for category in person.categories]
        details = {
            "home_club": player.home_club or person.club,
            "born": player.born or person.born,
            "reading": player.reading or person.reading,
            "categories": list(dict.fromkeys([*player.categories, *filter(None, ticked)])),
        }
        if player.pk:
            log.update(player, **details)
        else:
            vars(player).update(details)
        players[row] = player
    log.create_all(new)
    return players


def entrants_lacking(
    tournament: Tournament, players: Iterable[Player], limit: int, attendance: Attendance
) -> Sequence[Entrant]:
    """Rows for those who are not entered yet, with the next start numbers."""
    entered = set(tournament.entrants.values_list("player", flat=True))
    newcomers = [player for player in dict.fromkeys(players) if player.pk not in entered]
    if newcomers and len(entered) + len(newcomers) > limit:
        raise RuleError(
            "too-many-players", _("A tournament can have %(limit)s players.", limit=limit), "file"
        )
    last = tournament.entrants.aggregate(last=Max("start_number"))["last"] or 0
    return [
        Entrant(tournament=tournament, player=player, start_number=number, attendance=attendance)
        for number, player in enumerate(newcomers, last + 1)
    ]

"""Storing the people of a list."""

from collections.abc import Mapping

from scorekeeper.audit.journal import Journal
from scorekeeper.clubs.models import Club, Player
from scorekeeper.people.categories import category_names
from tournaments.events.services.players import details_filled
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
        if match.by_figures:
            players[row] = player
            continue
        ticked = [categories.get(category.casefold()) for category in person.categories]
        listed = Player(
            home_club=person.club,
            born=person.born,
            reading=person.reading,
            categories=list(filter(None, ticked)),
        )
        details = details_filled(player, listed)
        if player.pk:
            log.update(player, **details)
        else:
            vars(player).update(details)
        players[row] = player
    log.create_all(new)
    return players

"""Where the browser opens for whoever sits at this computer."""

from django.urls import reverse

from scorekeeper.organisations.services import setup_key
from tournaments.hall.queries.laptop import tournament_of_the_day


def first_page() -> str:
    if key := setup_key():
        return reverse("setup", args=[key])
    tournament = tournament_of_the_day()
    return str(tournament.desk_url) if tournament else reverse("home")

"""The league has the address "cup", as the tournament has."""

from tournaments.events.models import Tournament
from tournaments.leagues.models import League

PRIVATE = ["Leaguename", "Squadname", "Venuename"]


def furnish(world):
    teams = [{"name": f"Squadname {letter}x", "venue": "Venuename"} for letter in "ABCD"]
    teams[0]["players"] = [{"name": "Squadplayer"}]
    world.do("leagues", name="Leaguename", slug="cup", teams=teams, days=1)


def go_private(world):
    League.objects.update(public=False)
    Tournament.objects.exclude(match=None).update(public=False)

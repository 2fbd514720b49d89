"""The league has the address "cup", as the tournament has."""

from tournaments.leagues.models import Deduction, Squad

PRIVATE = ["Leaguename", "Squadname", "Venuename", "Deductionname"]
SECRETS = ["Squadpass"]


def furnish(world):
    teams = [{"name": f"Squadname {letter}x", "venue": "Venuename"} for letter in "ABCD"]
    teams[0]["players"] = [{"name": "Squadplayer", "pass_number": "Squadpass"}]
    world.do("leagues", name="Leaguename", slug="cup", teams=teams, days=1)
    world.do("leagues/cup/deduct", team="Squadname Ax", match_points=1, reason="Deductionname")
    world.squad = Squad.objects.earliest("pk").pk


def go_private(world):
    world.do("leagues/cup/settings", public=False)


def values_for(world, route):
    return {"squad": world.squad, "day": 1} | ({"slug": "cup"} if "next-season" in route.name else {})


def foreign_ids(world):
    return {
        "above": "cup",
        "teams": [world.squad],
        "host": "Squadname Ax",
        "absent": ["Squadname Ax"],
        "matches": ["cup-1-1"],
        "deduction": Deduction.objects.get().pk,
    }


def furnish_neighbour(person):
    teams = [{"name": f"Own {letter}x"} for letter in "ABCD"]
    person.api("POST", "leagues/", {"name": "Own", "slug": "own", "teams": teams, "days": 1})
    squad = Squad.objects.latest("pk").pk
    return lambda route: {"squad": squad}

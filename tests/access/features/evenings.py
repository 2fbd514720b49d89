"""A club evening's cash box, and a list that was played ahead."""

SECRETS = ["Sponsorname"]
_AHEAD = "2026-02-07"


def furnish(world):
    world.day.do("add-cash-entry", kind="income", text="Sponsorname", amount="52")
    world.do("seasons/year/other-day", player=world.player, date=_AHEAD, series=1, points=900)


def foreign_ids(world):
    entry = world.organiser.api("GET", "tournaments/cup/cash/")["entries"][0]["id"]
    return {"entry": entry, "evening": "cup", "list": f"{_AHEAD}/1/{world.player}"}

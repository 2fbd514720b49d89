"""The address of every page, from the URL patterns."""

from urllib.parse import urlencode, urlsplit

from django.urls import reverse

from tests.access.routes import PAGES
from tests.engines.skat.lists import iss

# These only take a form, answer with a file or with a part of a page, or need an invitation.
NO_PAGES = {
    *("health", "set-language", "choose-faces", "faces-sprite", "sign-out", "undo"),
    *("sheet-close", "sheet-reopen", "sheet-confirm", "sheet-accept", "sheet-state", "sheet-coming-deals"),
    *("totals-take-back", "deal-enter", "deal-send", "deal-preview", "deal-take-back", "sheet-chart"),
    *("recording-save", "recording-discard", "casual-qr", "names", "whereabouts"),
    *("join", "sign-up", "logo", "fitting-script", "event-sign-up", "own-sign-up", "sign-ups-file"),
    *("app-blank", "app-start"),
    *("online-state", "league-calendar"),
    *("match-link", "linked-photo", "match-printed", "match-photo", "match-photo-remove", "match-file"),
    *("deal-put-back", "casual-replace-links", "casual-delete", "casual-take-back"),
    *("report-make", "report-file", "report-again", "export", "export-club", "backup", "kept-backup"),
}


def pages_of(club, upload, backup):
    """A route that is new gets these arguments too; if they do not fit it, its visit fails."""
    season_table = club.year.tables()[0]
    player = season_table["standings"][0]["player_id"]
    casual = club.casual["skat"].key
    usual = {"slug": club.cup.slug, "key": club.sheets[0], "number": 1, "series": 2, "start_number": 1}
    usual |= {"table": season_table["id"], "player": player, "game": "skat", "upload": upload, "name": backup}
    usual |= {"link_key": "revoked", "uidb64": "MQ", "token": "used-up"}
    usual |= {"day": 1, "squad": club.squad, "topic": "ranking.md"}
    by_name = {"deal-replay": {"key": club.sheets[2]}, "sheet-settle": {"key": casual}}
    of_a_match = (route.name for route in PAGES if "/desk/match/" in route.pattern)
    by_name |= {name: {"slug": f"{club.league.slug}-1-1"} for name in of_a_match}
    by_start = {"s": {"slug": "2026"}, "casual": {"key": casual}, "c": {"slug": "herz-bube"}}
    by_start["l"] = {"slug": club.league.slug}
    queries = {"iss-replay": {"record": iss(), "step": 9}, "deal-replay": {"step": 6}}
    pages = [
        route.url(usual | by_start.get(route.pattern.split("/")[0], {}) | by_name.get(route.name, {}))
        + (f"?{urlencode(queries[route.name])}" if route.name in queries else "")
        for route in PAGES
        if route.name not in NO_PAGES | {"setup", "setup-restore"}
    ]
    return [
        *pages,
        *(reverse("sheet", args=[table.key]) for table in club.casual.values()),
        *(reverse("game-rules", args=[game]) for game in club.casual if game != "skat"),
        reverse("sheet-record", args=[club.sheets[2]]),
        reverse("paper", args=[club.cup.slug]) + "?series=2&table=2",
        reverse("standings", args=[club.cup.slug]) + "?ranking=teams",
        "/no-such-page/",
    ]


def left_by_uploads(laptop):
    """The number of a list that awaits its import, and the name of a kept backup."""
    laptop.goto(reverse("import-club-players"))
    laptop.locator("[name=pasted]").fill("Name\tClub\tBorn\nIda Lenz\tKiel\t03/04/1960\nUta Ott\t\t")
    with laptop.expect_navigation():
        laptop.locator("main form button").last.click()
    upload = urlsplit(laptop.url).path.split("/")[-2]
    laptop.goto(reverse("files"))
    backup = laptop.get_by_role("link", name="Restore", exact=True).first.get_attribute("href")
    return upload, backup.split("/")[-2]

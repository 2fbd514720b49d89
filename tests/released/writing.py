"""Lets a release write the files of its format, and notes what it answers about them.

    python -m tests.released.writing /its/environment/bin/scorekeeper tests/released/format-N.zip

Run it once for each format, from a checkout whose API matches that release. Never write a format again.
"""

import json
import os
import signal
import sys
import tempfile
import zipfile
from pathlib import Path

import django

from tests.support.server import Server
from tests.support.services import running_postgresql

TOURNAMENT_PARTS = ["", "standings/", "standings/?internal=true", "series/", "entrants/", "cash/", "money/"]


def answers_to(server, routes):
    """Only where there is something to read: a tournament without fees has no cash sheet."""
    fetched = {route: server.fetch("GET", route) for route in routes}
    return {route: json.loads(body) for route, (status, body) in fetched.items() if status == 200}


def of_tournament(server, slug):
    answers = answers_to(server, [f"tournaments/{slug}/{part}" for part in (*TOURNAMENT_PARTS, "preview/")])
    series = answers.get(f"tournaments/{slug}/series/", [])
    keys = [table["sheet"] for each in series for table in each["tables"]]
    return answers | answers_to(server, [f"sheets/{key}/" for key in keys])


def of_club(server):
    season = [f"seasons/2026/{part}" for part in ("", "?internal=true", "cash/")]
    return answers_to(server, ["club/", "club/players/", "club/money/", "seasons/", *season])


def everything(server, slugs, casual):
    answers = of_club(server) | answers_to(server, ["club/log/", *(f"sheets/{key}/" for key in casual)])
    for slug in slugs:
        answers |= of_tournament(server, slug) | answers_to(server, [f"tournaments/{slug}/log/"])
    sheets = [route for route in answers if route.startswith("sheets/")]
    return answers | answers_to(
        server, [each + part for each in sheets for part in ("entries/", "recording/")]
    )


def write(command, folder, archive):
    from tests.released.stocking import stock

    with Server(folder, command, TZ="UTC") as server:
        casual, steps = stock(server.start())
        slugs = [each["slug"] for each in server.api("GET", "tournaments/")]
        tables = server.api("GET", "tournaments/under-way/hall/")["series"][-1]["tables"]
        noted = {
            "token": server.token,
            "links": {each["sheet"]: each["link"].removeprefix(server.url) for each in tables},
            "casual": casual,
            "answers": everything(server, slugs, casual),
            "undone": [],
        }
        for slug in slugs:
            archive.writestr(f"exports/{slug}.json", server.fetch("GET", f"tournaments/{slug}/export/")[1])
        server.run("backup", folder / "backup.sqlite3")
        archive.write(folder / "backup.sqlite3", "backup.sqlite3")
        # The folder as Ctrl+C leaves it.
        os.killpg(server.process.pid, signal.SIGINT)
        server.process.wait()
        for file in [folder / "data" / "secret-key", *(folder / "data").glob("scorekeeper.sqlite3*")]:
            archive.write(file, f"data/{file.name}")
        server.start()
        for step, slug in steps:
            status, refusal = server.fetch("POST", f"steps/{step}/undo/")
            if status != 200:
                print(f"The release itself cannot undo step {step} of {slug}: {refusal.decode()}")
                continue
            answers = of_tournament(server, slug) if slug else of_club(server)
            noted["undone"].append({"step": step, "tournament": slug, "answers": answers})
    archive.writestr("noted.json", json.dumps(noted))
    with running_postgresql() as cluster:
        url = cluster.new_database()
        Server(folder, command, DATABASE_URL=url).run("restore", folder / "backup.sqlite3")
        archive.writestr("postgresql.sql", cluster.dump(url))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with (
        tempfile.TemporaryDirectory() as folder,
        zipfile.ZipFile(sys.argv[2], "x", zipfile.ZIP_LZMA) as archive,
    ):
        write([sys.argv[1]], Path(folder), archive)

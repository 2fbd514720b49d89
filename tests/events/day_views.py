"""A day at one moment, as the API shows it, and what must hold between its views."""

import csv
import io
import re
from collections import Counter
from decimal import Decimal

from scorekeeper.engines.records import score_record
from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.queries.changes import Change
from tournaments.events.models import Tournament
from tournaments.reports.services.asking import report_request

FEES = {"entry_fee": "5", "stake": "1", "lost_games": ["0.50"]}


class Moment:
    """Players go by their start numbers."""

    def __init__(self, day):
        self.day = day
        self.entrants, self.series, self.standings, self.cash = (
            day.organiser.api("GET", day.route + route)
            for route in ("entrants/", "series/", "standings/?internal=true", "cash/")
        )
        self.sheets = {sheet.key: sheet for sheet in Sheet.objects.all()}
        self.records = {key: sheet.record for key, sheet in self.sheets.items()}
        self.results = {key: score_record(record) for key, record in self.records.items()}
        self.attendance = {each["start_number"]: each["attendance"] for each in self.entrants}
        self.present = {number for number, here in self.attendance.items() if here == "present"}
        self.tables = [
            table | {"series": series["number"], "counts": not series["dropped"]}
            for series in self.series
            for table in series["tables"]
        ]

    @property
    def state(self):
        """An undo does not bring back a confirmation: the table gives that for the figures that it sees."""
        seating = [table | {"confirmed": None} for table in self.tables]
        series = [each | {"tables": None} for each in self.series]
        return self.entrants, series, seating, self.records, self.standings, self.cash

    def seats(self):
        """Each seat's player, table, and whether the table goes on without them."""
        for table in self.tables:
            gone = {change.get("leaves") for change in self.records[table["sheet"]].get("changes", [])}
            for seat, player in enumerate(table["start_numbers"], 1):
                yield player, table, seat in gone

    @property
    def places(self):
        return {(player, table["series"]): (table["number"], gone) for player, table, gone in self.seats()}

    @property
    def absent_but_in_play(self):
        return {
            (player, table["series"])
            for player, table, gone in self.seats()
            if table["counts"] and not (player in self.present or gone or table["finished"])
        }

    @property
    def scores(self):
        """By what was written, a deal or a list's totals: who got what for it. No two are written alike."""
        scores = {}
        for table in self.tables:
            record, result = self.records[table["sheet"]], self.results[table["sheet"]]
            written = [
                ({name: value for name, value in deal.items() if name != "dealer"}, row.scored.points)
                for deal, row in zip(record.get("deals", []), result.rows, strict=True)
            ]
            for what, points in [(record["totals"], result.totals)] if result.from_paper else written:
                earned = zip(table["start_numbers"], points, strict=True)
                scores[repr(what)] = {player: each for player, each in earned if each}
        return scores

    def summed(self, figure):
        """Over the lists that count."""
        sums = Counter()
        for table in self.tables:
            for player, tally in zip(
                table["start_numbers"], self.results[table["sheet"]].tallies, strict=True
            ):
                sums[player] += getattr(tally, figure) * table["counts"]
        return sums

    def check_seats(self):
        assert [series["number"] for series in self.series] == list(range(1, len(self.series) + 1))
        seated = [bool(series["seating"]) for series in self.series]
        assert seated == sorted(seated, reverse=True)
        for series in self.series:
            players = [number for table in series["tables"] for number in table["start_numbers"]]
            assert len(players) == len(set(players))
            assert all(self.attendance[player] != "expected" for player in players)
            assert series["seating"] or not players
        for table in self.tables:
            seats = self.sheets[table["sheet"]].seat_list
            assert [seat.number for seat in seats] == list(range(1, len(seats) + 1))
            assert self.records[table["sheet"]]["rules"] == self.series[table["series"] - 1]["rules"]

    def check_lists_are_their_entries(self):
        for sheet in Sheet.objects.prefetch_related("entries"):
            contents = {}
            for entry in sheet.entries.all():
                contents = Change(**entry.change).applied_to(contents)
            assert contents == sheet.contents
            assert sheet.finished == self.results[sheet.key].finished

    def check_standings(self):
        points = self.summed("total")
        dropped = {series["number"] for series in self.series if series["dropped"]}
        for adjustment in self.standings["adjustments"]:
            points[adjustment["start_number"]] += adjustment["points"] * (adjustment["series"] not in dropped)
        lines = {line["start_number"]: line["total"] for line in self.standings["standings"] if line["total"]}
        assert lines == {player: total for player, total in points.items() if total}

    def check_money(self):
        lost, accounts = self.summed("lost"), self.cash["players"]
        for account in accounts:
            series = [item for item in account["items"] if item["purpose"] == "series" and item["table"]]
            due = sum(Decimal(item["due"]) - 1 for item in series)
            assert due == Decimal("0.50") * lost[account["start_number"]]
            for item in series:
                assert self.places[account["start_number"], item["series"]][0] == item["table"]
        assert Decimal(self.cash["cash"]["in_box"]) == sum(Decimal(each["paid"]) for each in accounts)

    def check_page_and_report(self):
        lines = [(line["start_number"], line["total"]) for line in self.standings["standings"]]
        rows = re.findall(r'players/(\d+)/".*?<td>(?:<b>(.*?)</b>)?<', self.day.organiser.page(self.day.url))
        assert [(int(number), int(total.replace("−", "-") or 0)) for number, total in rows] == lines
        tournament = Tournament.objects.get()
        report = report_request(club=tournament.club, tournament=tournament, format_="csv", inline=True)
        rows = csv.DictReader(io.StringIO(bytes(report.content).decode("utf-8-sig")))
        assert [(int(row["No."]), int(row["Points"])) for row in rows] == lines

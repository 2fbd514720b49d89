"""Random days. After every step the hall must make sense, and all views of it must agree."""

import csv
import io
import re
from collections import Counter

import pytest
from django.db import transaction
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from scorekeeper.engines.records import score_record
from scorekeeper.sheets.changes import Change
from scorekeeper.sheets.models import Sheet
from tests.support.days import CLUBS_LOST, GRAND_WON, Day
from tournaments.models import Tournament
from tournaments.reports.services import report_request

# Any number picks something: it is taken modulo whatever there is to pick from.
picks = st.integers(0, 59)
seated = precondition(lambda self: self.tables)


def pick(things, number):
    return things[number % len(things)]


class RandomDay(RuleBasedStateMachine):
    organiser = None
    accepted = Counter()

    @initialize(players=st.integers(6, 11), way=st.sampled_from(["lot", "plan"]))
    def begin(self, players, way):
        self.day_alone = transaction.atomic()
        self.day_alone.__enter__()
        self.day = Day(self.organiser, players, series=3, rules={"rounds": 2})
        self.day.seat(seating=way)
        self.steps = []
        self.state = self.look()

    def teardown(self):
        if hasattr(self, "day_alone"):
            transaction.set_rollback(True)
            self.day_alone.__exit__(None, None, None)

    def look(self):
        """All that counts, as the API shows it."""
        self.entrants = self.organiser.api("GET", self.day.route + "entrants/")
        self.series = self.organiser.api("GET", self.day.route + "series/")
        self.tables = [
            table | {"series": series["number"]} for series in self.series for table in series["tables"]
        ]
        self.records = {sheet.key: sheet.record for sheet in Sheet.objects.all()}
        self.standings = self.organiser.api("GET", self.day.route + "standings/?internal=true")
        return self.entrants, self.series, self.records, self.standings

    def results(self):
        written = ((record.get("deals"), record.get("totals")) for record in self.records.values())
        return Counter(repr(each) for each in written if any(each))

    def attempt(self, method, route, body=None, *, writes_results=False):
        """A step is taken whole, or refused and changes nothing. Only entering a result changes results."""
        before, results = self.state, self.results()
        response = self.organiser.call(method, route, body)
        self.state = self.look()
        if response.status_code >= 400:
            assert (response.status_code in (400, 409), self.state) == (True, before)
            return None
        assert writes_results or self.results() == results
        return response.json()

    def do(self, action, **body):
        before = self.state
        answer = self.attempt("POST", f"{self.day.route}{action}/", body)
        if answer and self.state != before:
            self.accepted[action] += 1
            after = self.state
            undone = self.attempt("POST", f"steps/{answer['step']}/undo/")
            assert self.state == before
            self.steps.append(self.attempt("POST", f"steps/{undone['step']}/undo/")["step"])
            assert self.state == after
        return answer

    def player(self, number):
        return pick(self.entrants, number)["start_number"] if self.entrants else 1

    @rule(way=st.sampled_from(["lot", "plan", "standing"]), seed=picks)
    def seat(self, way, seed):
        present = [each["start_number"] for each in self.entrants if each["attendance"] == "present"]
        by_rank = [
            line["start_number"]
            for line in self.standings["standings"]
            if any(total is not None for total in line["series"]) or line["adjustment"]
        ]
        if answer := self.do("series", seating=way, seed=seed, despite_open_tables=True, teams_apart=False):
            in_seat_order = [number for table in answer["tables"] for number in table["start_numbers"]]
            assert sorted(in_seat_order) == present
            if way == "standing":
                ranked = [number for number in by_rank if number in present]
                assert in_seat_order[: len(ranked)] == ranked

    @seated
    @rule(
        table=picks,
        games=st.lists(st.tuples(picks, st.sampled_from([GRAND_WON, CLUBS_LOST])), min_size=1, max_size=3),
    )
    def play(self, table, games):
        key = pick(self.tables, table)["sheet"]
        for declarer, game in games:
            if position := score_record(self.records[key]).upcoming:
                deal = game | {"declarer": pick(position.playing, declarer)}
                body = {"number": position.number, "deal": deal}
                if self.attempt("POST", f"sheets/{key}/deals/", body, writes_results=True):
                    assert self.records[key]["deals"][-1] == deal

    @seated
    @rule(table=picks, base=st.integers(-200, 1500))
    def hand_in_paper(self, table, base):
        table = pick(self.tables, table)
        totals = [{"total": base + 7 * seat} for seat in range(len(table["players"]))]
        if self.attempt("PUT", f"sheets/{table['sheet']}/totals/", {"totals": totals}, writes_results=True):
            assert self.records[table["sheet"]]["totals"] == totals

    @seated
    @rule(table=picks, number=st.integers(1, 3), take_back=st.booleans())
    def correct(self, table, number, take_back):
        route = f"sheets/{pick(self.tables, table)['sheet']}/deals/{number}/"
        method, body = ("DELETE", None) if take_back else ("PUT", {"deal": {"passed": True}})
        self.attempt(method, route, body, writes_results=True)

    @rule(table=picks, expected=st.booleans())
    def arrive(self, table, expected):
        if self.do("enter-players", names=[f"Late {len(self.steps)}"], expected=expected) and self.tables:
            table = pick(self.tables, table)
            self.do("join-table", player=self.player(-1), series=table["series"], table=table["number"])

    @rule(player=picks, their_table=st.sampled_from(["finishes", "goes-on", "closes"]))
    def leave(self, player, their_table):
        self.do("leave", player=self.player(player), their_table=their_table, after_deal=0)

    @rule(player=picks, action=st.sampled_from(["check-in", "remove-player"]))
    def at_the_door(self, player, action):
        self.do(
            action,
            **(
                {"players": [self.player(player)]}
                if action == "check-in"
                else {"player": self.player(player)}
            ),
        )

    @rule(one=picks, other=picks, action=st.sampled_from(["swap-players", "merge"]))
    def mix_up(self, one, other, action):
        names = ("keep", "double") if action == "merge" else ("one", "other")
        self.do(action, **dict(zip(names, (self.player(one), self.player(other + one + 1)), strict=True)))

    @seated
    @rule(table=picks, follow=st.sampled_from(["seats", "players"]))
    def sit_otherwise(self, table, follow):
        table = pick(self.tables, table)
        self.do(
            "reorder-table",
            series=table["series"],
            players=table["start_numbers"][::-1],
            results_follow=follow,
        )

    @rule(player=picks, points=st.integers(1, 99), in_series=st.booleans())
    def penalise(self, player, points, in_series):
        self.do(
            "adjust",
            player=self.player(player),
            points=-points,
            series=1 if in_series else None,
            reason="Referee",
        )

    @rule(player=picks, series=st.integers(1, 3))
    def substitute(self, player, series):
        self.do("add-team", players=[self.player(player), self.player(player + 1)])
        for team in self.standings["teams"][:1]:
            self.do(
                "substitute",
                team=team["id"],
                player=team["members"][-1] if team["members"] else 1,
                substitute=self.player(player + 2),
                series=series,
            )

    @rule(action=st.sampled_from(["time-is-up", "add-series", "drop-series", "take-back-seating"]))
    def change_course(self, action):
        self.do(action)

    @rule()
    def finish_and_reopen(self):
        self.do("finish", despite_open_tables=True)
        self.do("reopen")

    @precondition(lambda self: self.steps)
    @rule(step=picks)
    def undo_out_of_turn(self, step):
        self.accepted["undo"] += bool(self.attempt("POST", f"steps/{pick(self.steps, step)}/undo/"))

    @invariant()
    def nobody_sits_twice(self):
        for series in self.series:
            numbers = [number for table in series["tables"] for number in table["start_numbers"]]
            assert len(numbers) == len(set(numbers))
            assert set(numbers) <= {each["start_number"] for each in self.entrants}

    @invariant()
    def each_sheet_is_its_entries(self):
        for sheet in Sheet.objects.prefetch_related("entries"):
            contents = {}
            for entry in sheet.entries.all():
                contents = Change(**entry.change).applied_to(contents)
            assert contents == sheet.contents

    @invariant()
    def lists_api_page_and_report_agree(self):
        points = Counter()
        counting = {series["number"] for series in self.series if not series["dropped"]}
        for table in self.tables:
            if table["series"] in counting:
                totals = score_record(self.records[table["sheet"]]).totals
                points.update(dict(zip(table["start_numbers"], totals, strict=True)))
        for adjustment in self.standings["adjustments"]:
            points[adjustment["start_number"]] += adjustment["points"]
        lines = [(line["start_number"], line["total"]) for line in self.standings["standings"]]
        assert {number: total for number, total in lines if total} == {
            key: n for key, n in points.items() if n
        }

        rows = re.findall(r'players/(\d+)/".*?<td>(?:<b>(.*?)</b>)?<', self.organiser.page(self.day.url))
        assert [(int(number), int(total.replace("−", "-") or 0)) for number, total in rows] == lines
        tournament = Tournament.objects.get()
        report = report_request(club=tournament.club, tournament=tournament, format_="csv", inline=True)
        rows = csv.DictReader(io.StringIO(bytes(report.content).decode("utf-8-sig")))
        assert [(int(row["No."]), int(row["Points"])) for row in rows] == lines


@pytest.mark.filterwarnings("ignore::hypothesis.errors.HypothesisWarning")
def test_random_days(organiser):
    RandomDay.organiser = organiser
    budget = settings(max_examples=8, stateful_step_count=25, suppress_health_check=list(HealthCheck))
    run_state_machine_as_test(RandomDay, settings=budget)
    assert len(+RandomDay.accepted) >= 12, f"Most steps were only ever refused: {RandomDay.accepted}"

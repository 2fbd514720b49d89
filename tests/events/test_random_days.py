"""Random days of steps, deals and undos. After each, the hall makes sense and all views of it agree."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from tests.access.effort import EFFORT
from tests.events.day_views import FEES, Moment
from tests.support.days import Day

# Each seats or unseats everybody at once, so its message names no player.
FOR_THE_WHOLE_FIELD = {"series", "take-back-seating", "drop-series"}
# These are meant to leave somebody who is here without a seat.
UNSEATING = {*FOR_THE_WHOLE_FIELD, "dissolve-table", "swap-players"}
# With these, somebody who has left may still have a list to finish.
MAY_FINISH = {"leave", "substitute", "merge", "swap-players", "reorder-table"}


class RandomDay:
    def __init__(self, organiser, random):
        self.organiser, self.random, self.accepted = organiser, random, Counter()
        self.day = Day(organiser, random.randint(6, 11), series=3, rules={"rounds": 2})
        self.day.do("set-fees", **FEES)
        self.now = Moment(self.day)
        self.serial = count(1)
        # Each with the results that were written before it, and a list of each seating since.
        self.steps = {}
        self.written = set()
        self.finishing = set()
        self.seat()

    def attempt(self, method, route, body=None):
        """A step is taken whole, or refused and changes nothing."""
        before = self.now
        response = self.organiser.call(method, route, body)
        self.now = Moment(self.day)
        if response.status_code >= 400:
            assert (response.status_code in (400, 409), self.now.state) == (True, before.state)
            return None
        self.now.check_seats()
        self.now.check_lists_are_their_entries()
        self.now.check_standings()
        self.now.check_money()
        self.written |= self.now.scores.keys()
        return response.json()

    def note(self, step):
        self.steps.setdefault(step, {"written": set(self.written), "seated": set()})

    def write(self, method, route, body=None):
        """On a list. A list that opens again does so with those who played it."""
        if self.attempt(method, route, body) is not None:
            self.note(self.organiser.api("GET", self.day.route + "log/")[0]["step"])
            self.finishing |= self.now.absent_but_in_play

    def do(self, action, **body):
        before = self.now
        answer = self.attempt("POST", f"{self.day.route}{action}/", body)
        if not (answer and answer["step"]):
            assert self.now.state == before.state
            return None
        after, step = self.now, answer["step"]
        self.accepted[action] += 1
        assert after.scores.keys() == before.scores.keys()
        self.check_what_changed(action, body, before, answer["message"])
        if self.random.random() < 0.2:
            undone = self.attempt("POST", f"steps/{step}/undo/")
            assert self.now.state == before.state
            step = self.attempt("POST", f"steps/{undone['step']}/undo/")["step"]
            assert self.now.state == after.state
        self.note(step)
        return answer

    def check_what_changed(self, action, body, before, message):
        now = self.now
        if action in MAY_FINISH and body.get("their_table") not in ("goes-on", "not-begun"):
            self.finishing |= now.absent_but_in_play
        assert action == "drop-series" or now.absent_but_in_play <= self.finishing
        if action in FOR_THE_WHOLE_FIELD:
            return
        old, new = before.places, now.places
        if action not in UNSEATING:
            assert not {place for place in old if place[0] in now.present} - new.keys()
        changed = {place[0] for place in old.keys() | new.keys() if old.get(place) != new.get(place)}
        changed |= {
            player for player, here in before.attendance.items() if now.attendance.get(player) != here
        }
        for entrant in before.entrants:
            assert entrant["start_number"] not in changed or entrant["name"] in message
        tables = [{(table["series"], table["number"]) for table in each.tables} for each in (before, now)]
        assert all(f"Series {series}, table {table}" in message for series, table in tables[0] ^ tables[1])

    def undo(self):
        if not self.steps:
            return
        step = self.random.choice(list(self.steps)[-self.random.choice([2, 5, 50]) :])
        since, before = self.steps[step], self.now
        answer = self.attempt("POST", f"steps/{step}/undo/")
        if not answer:
            return
        now = self.now
        for what, points in before.scores.items():
            if what not in since["written"]:
                assert now.scores.get(what) == points
        for table in before.tables:
            deals = before.records[table["sheet"]].get("deals")
            if table["finished"] and deals and repr(deals[-1]) in before.scores.keys() - since["written"]:
                assert now.results[table["sheet"]].finished
        if since["seated"] & {table["sheet"] for table in before.tables}:
            assert now.present == before.present
        assert now.absent_but_in_play <= self.finishing
        del self.steps[step]
        self.note(answer["step"])

    def player(self):
        return self.random.choice(list(self.now.attendance))

    def table(self):
        """Mostly one that is playing."""
        playing = [table for table in self.now.tables if not table["finished"]]
        return self.random.choice(playing * 3 + self.now.tables)

    def new_deal(self, declarer):
        """Told from all others by its card points and bid."""
        bid, points = divmod(next(self.serial), 25)
        points += self.random.choice([32, 62])
        game = {"contract": "grand", "matadors": 4, "bid": [18, 20, 22, 23, 24, 27, 30, 33][bid]}
        return game | {"declarer": declarer, "card_points": points}

    def seat(self):
        way = self.random.choice(["lot", "plan", "standing"])
        present = sorted(self.now.present)
        by_rank = [
            line["start_number"]
            for line in self.now.standings["standings"]
            if any(total is not None for total in line["series"]) or line["adjustment"]
        ]
        earlier = list(self.steps.values())
        if answer := self.do("series", seating=way, seed=1, despite_open_tables=True, teams_apart=False):
            in_seat_order = [number for table in answer["tables"] for number in table["start_numbers"]]
            assert sorted(in_seat_order) == present
            if way == "standing":
                ranked = [number for number in by_rank if number in present]
                assert in_seat_order[: len(ranked)] == ranked
            for since in earlier:
                since["seated"].add(answer["tables"][0]["sheet"])

    def play(self):
        key = self.table()["sheet"]
        if position := self.now.results[key].upcoming:
            deal = self.new_deal(self.random.choice(position.playing))
            self.write("POST", f"sheets/{key}/deals/", {"number": position.number, "deal": deal})

    def hand_in_paper(self):
        table, base = self.table(), 10 * next(self.serial)
        totals = [{"total": base + seat, "won": 0, "lost": seat % 2} for seat in range(len(table["players"]))]
        self.write("PUT", f"sheets/{table['sheet']}/totals/", {"totals": totals})

    def correct(self):
        key = self.table()["sheet"]
        if rows := self.now.results[key].rows:
            position = self.random.choice(rows).position
            route = f"sheets/{key}/deals/{position.number}/"
            if self.random.random() < 0.5:
                self.write("DELETE", route)
            else:
                self.write("PUT", route, {"deal": self.new_deal(position.playing[0])})

    def arrive(self):
        self.do("enter-players", names=[f"Late {next(self.serial)}x"], expected=self.random.random() < 0.6)

    def join(self):
        table = self.table()
        waiting = [each for each in self.now.attendance if (each, table["series"]) not in self.now.places]
        if len(waiting) >= 3:
            self.do("add-table", series=table["series"], players=waiting[:3])
        elif waiting:
            self.do("join-table", player=waiting[-1], series=table["series"], table=table["number"])

    def leave(self):
        their_table = self.random.choice(["finishes", "goes-on", "goes-on", "not-begun", "closes"])
        self.do("leave", player=self.player(), their_table=their_table, after_deal=0)

    def at_the_door(self):
        absent = self.random.choice(sorted(self.now.attendance.keys() - self.now.present) or [1])
        if self.random.random() < 0.8:
            self.do("check-in", players=[absent])
        else:
            self.do("remove-player", player=absent)

    def mix_up(self):
        if self.random.random() < 0.7:
            self.do("swap-players", one=self.player(), other=self.player(), series=self.table()["series"])
        elif len(self.now.attendance) > 4:
            self.do("merge", keep=self.player(), double=self.player())

    def mend_a_table(self):
        table = self.table()
        action, body = self.random.choice(
            [
                ("reorder-table", {"players": table["start_numbers"][::-1], "results_follow": "seats"}),
                ("reorder-table", {"players": table["start_numbers"][::-1], "results_follow": "players"}),
                ("dissolve-table", {"table": table["number"]}),
                ("swap-lists", {"one": table["number"], "other": table["number"] % 2 + 1}),
                ("confirm-list", {"table": table["number"]}),
            ]
        )
        self.do(action, series=table["series"], **body)

    def penalise(self):
        series = self.random.choice([1, None])
        self.do("adjust", player=self.player(), points=-next(self.serial), series=series, reason="Referee")

    def pay(self):
        self.do(self.random.choice(["pay", "pay", "take-back-payments"]), player=self.player())

    def substitute(self):
        player, series = self.player(), self.random.randint(1, 2)
        self.do("add-team", players=[player, self.player()])
        for team in self.now.standings["teams"][-1:]:
            self.do("substitute", team=team["id"], player=player, substitute=self.player(), series=series)

    def change_course(self):
        action, body = self.random.choice(
            [
                *[("time-is-up", {})] * 2,
                ("add-series", {}),
                ("take-back-seating", {}),
                ("drop-series", {"series": self.random.randint(1, 3)}),
                ("set-game", {"series": self.random.randint(1, 3), "rules": {"rounds": 3}}),
            ]
        )
        self.do(action, **body)

    def finish_and_reopen(self):
        self.do("finish", despite_open_tables=True)
        self.do("reopen")

    def go_on(self):
        anywhere = [self.arrive, self.at_the_door, self.penalise, self.pay, self.substitute, self.seat]
        anywhere += [*[self.leave, self.change_course] * 2, *[self.undo] * 7]
        at_a_table = [*[self.play] * 5, self.hand_in_paper, self.correct, self.join, self.mix_up]
        at_a_table += [self.mend_a_table] * 2
        self.random.choice(anywhere + (at_a_table if self.now.tables else [self.seat] * 9))()


@pytest.mark.parametrize("seed", range(4 * EFFORT))
def test_a_random_day(organiser, seed):
    day = RandomDay(organiser, Random(seed))
    for _turn in range(40):
        day.go_on()
    day.finish_and_reopen()
    day.now.check_page_and_report()
    assert len(day.accepted) >= 6, f"Most steps were only ever refused: {day.accepted}"

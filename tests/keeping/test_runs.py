"""Two phones and a desk on one list, at random, over a line that loses requests and answers.

Each deal has card points of its own, by which it is followed from the tap to the list.
"""

import os
from collections import Counter
from random import Random

import pytest

from scorekeeper.engines.records import score_record
from scorekeeper.sheets.models import EntryKind, Sheet
from tests.hall.tables import TABLES, deals_of, phone_at
from tests.keeping.phones import Phone
from tests.support.days import Day

pytestmark = pytest.mark.system

RUNS = 6 * int(os.environ.get("SCOREKEEPER_FUZZ", "1"))


def name_of(taps):
    return int(dict(taps).get("card_points") or 0)


class Run:
    def __init__(self, scripts, organiser, seed):
        self.random = Random(seed)
        self.day = Day(organiser, rules={"rounds": 6})
        self.key, _other = self.day.seat(TABLES)
        people = [phone_at(self.key), phone_at(self.key), organiser]
        self.phones = [Phone(scripts, person, self.key) for person in people]
        self.names = iter(self.random.sample(range(2, 119), 117))
        self.answers = {}
        self.saved, self.brought_back = set(), Counter()
        # Deals that their author was asked about, and deals that somebody chose to replace or take back.
        self.asked, self.given_up = set(), set()

    @property
    def stored(self):
        return [deal["card_points"] for deal in deals_of(self.day, self.key)]

    def taps_at(self, place):
        name = next(self.names)
        self.saved.add(name)
        declarer = self.random.choice(place.split(":")[1].split(","))
        return {"declarer": declarer, "contract": "grand", "matadors": 1, "card_points": name}

    def tap(self, phone):
        shown = phone.shown
        what = self.random.choice(["deal"] * 5 + ["replace", "replace", "take-back", "insert", "bring-back"])
        if what == "deal" and shown["upcoming"]:
            phone.save(self.taps_at(shown["upcoming"]["place"]))
        elif what == "bring-back" and phone.state["aside"]:
            deal = self.random.choice(phone.state["aside"])
            self.brought_back[name_of(deal["taps"])] += 1
            phone.tell("bringBack", key=deal["key"], newKey=f"{deal['key']} again")
        elif what in ("replace", "take-back", "insert") and shown["rows"]:
            row = self.random.choice(shown["rows"][-3:])
            if what != "insert":
                self.given_up.add(name_of(row["taps"]))
            taps = {} if what == "take-back" else self.taps_at(row["place"]) | {"dealer": row["dealer"]}
            phone.change(row["number"], what, taps)
        self.check_totals(phone.shown)

    def check_totals(self, shown):
        if shown["isKnown"]:
            deals = [
                {"contract": "grand", "matadors": 1, "card_points": name_of(row["taps"])}
                | {
                    name: int(value)
                    for name, value in row["taps"]
                    if name in ("declarer", "dealer") and value
                }
                for row in shown["rows"]
                if not row["isSurplus"]
            ]
            totals = score_record({"game": "skat", "players": list("ABCD"), "deals": deals}).totals
            assert shown["sums"].get("total", [0] * 4) == totals

    def decide(self, phone, offers):
        entry = phone.state["question"]["entry"]
        self.asked.add(name_of(entry["taps"]))
        offer = self.random.choice(offers)
        if offer == "replace":
            self.given_up.add(name_of(phone.state["list"]["rows"][entry["number"] - 1]["taps"]))
        phone.choose(offer)

    def use_line(self, phone):
        if not phone.state["request"]:
            return phone.tell(self.random.choice(["tick", "tick", "poll"]))
        luck = self.random.random()
        if luck < 0.25:
            self.answers.pop(phone, None)
            return phone.tell("failure")
        if phone not in self.answers:
            self.answers[phone] = phone.reach_server()
        if luck > 0.5:
            phone.tell("reply", answer=self.answers.pop(phone))
        return None

    def step(self):
        phone, luck = self.random.choice([*self.phones, *self.phones[:2]]), self.random.random()
        if luck < 0.05:
            self.answers.pop(phone, None)
            phone.reload(kept=luck < 0.025)
        elif luck > 0.33:
            self.use_line(phone)
        elif phone.state["question"]:
            self.decide(phone, phone.offers)
        else:
            self.tap(phone)

    def finish(self):
        for phone in self.phones:
            if phone in self.answers:
                phone.tell("reply", answer=self.answers[phone])
            phone.catch_up()
            while phone.state["question"]:
                self.decide(phone, phone.offers)
                phone.catch_up()


@pytest.mark.parametrize("seed", range(RUNS))
def test_each_saved_deal_is_stored_once_or_put_before_its_author(scripts, organiser, seed):
    run = Run(scripts, organiser, seed)
    for _step in range(130):
        run.step()
    run.finish()

    stored = run.stored
    entries = Sheet.objects.get(key=run.key).entries.exclude(kind=EntryKind.TAKE_BACK)
    written = Counter(deal["card_points"] for entry in entries for deal in entry.change["added"])
    assert written - run.brought_back <= Counter(run.saved)
    set_aside = {name_of(deal["taps"]) for phone in run.phones for deal in phone.state["aside"]}
    assert run.saved - set(stored) - run.given_up <= run.asked & set_aside
    for phone in run.phones:
        phone.catch_up()
        assert phone.state["waiting"] == []
        assert [name_of(row["taps"]) for row in phone.shown["rows"]] == stored

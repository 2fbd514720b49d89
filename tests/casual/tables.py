from scorekeeper.sheets.models import Sheet

NAMES = ["Anke", "Bernd", "Cleo"]
PASSED = {"passed": True}


def grand(declarer, **more):
    """Worth 48."""
    return {"declarer": declarer, "contract": "grand", "matadors": 1, "won": True, **more}


class Table:
    def __init__(self, person, *deals, players=NAMES, **more):
        self.person = person
        made = person.api("POST", "sheets/", {"players": players, "rules": {"preset": "pub"}, **more})
        self.key, self.url = made["sheet"], f"/casual/{made['sheet']}/"
        self.play(*deals)

    @property
    def sheet(self):
        return Sheet.objects.get(key=self.key)

    @property
    def totals(self):
        return [seat.total for seat in self.sheet.seat_list]

    def play(self, *deals):
        for number, deal in enumerate(deals, self.sheet.deals_played + 1):
            self.person.api("POST", f"sheets/{self.key}/deals/", {"number": number, "deal": deal})

    def do(self, step, **body):
        return self.person.api("POST", f"casual/{self.key}/{step}/", body)

    def refused(self, step, status=400, **body):
        return self.person.refusal("POST", f"casual/{self.key}/{step}/", body, status)

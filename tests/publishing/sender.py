"""A destination in the test database, whose rounds run inline."""

from tournaments.publishing.models import Destination
from tournaments.publishing.services.private_files import secret_of
from tournaments.publishing.services.rounds import round_run


class Sender:
    def __init__(self, organiser, **form):
        """Saves the destination, and runs the test that follows."""
        self.organiser = organiser
        organiser.api("POST", "club/save-destination/", form)
        self.pk = Destination.objects.latest("pk").pk
        self.tested = self.round()

    @property
    def row(self):
        return Destination.objects.get(pk=self.pk)

    def round(self):
        round_run(self.row, secret_of(self.row))
        return self.state()

    def state(self):
        listed = self.organiser.api("GET", "club/destinations/")
        return next((each for each in listed if each["destination"] == self.pk), None)

    def do(self, action, **body):
        return self.organiser.api("POST", f"club/{action}/", {"destination": self.pk, **body})

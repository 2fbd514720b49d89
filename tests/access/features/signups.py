from tournaments.events.models import Tournament
from tournaments.signups.models import SignUp, SignUpTerms

SECRETS = ["Signupname", "Signupclub", "Signuppass"]


def furnish(world):
    cup = Tournament.objects.get(slug="cup")
    SignUpTerms.objects.create(tournament=cup, open=True)
    SignUp.objects.create(tournament=cup, name="Signupname", home_club="Signupclub", pass_number="Signuppass")

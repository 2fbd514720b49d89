from scorekeeper.organisations.models import Invitation

SECRETS = ["Invitedname"]


def furnish(world):
    world.do("club/invite", name="Invitedname")


def foreign_ids(world):
    return {"invitation": Invitation.objects.get(name="Invitedname").pk}

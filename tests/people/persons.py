from django.apps import apps

from scorekeeper.clubs.models import Player


def id_of(name):
    return Player.objects.get(name=name).pk


def edit(organiser, called, **details):
    return organiser.api("POST", "club/edit-player/", {"player": id_of(called), **details})


def erase(organiser, player_id):
    return organiser.api("POST", "club/erase-player/", {"player": player_id, "confirmed": True})


def everything_stored():
    rows = (row for model in apps.get_models() for row in model.objects.values_list())
    return " ".join(
        repr(bytes(each) if isinstance(each, memoryview) else each) for row in rows for each in row
    )

from scorekeeper.webapp.queries import Blank


def values_for(world, route):
    return {"blank": Blank.of("skat", {}, "french").token} if route.name == "app-blank" else {}

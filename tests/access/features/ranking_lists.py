"""Ranking lists and the leagues' reports name rows by their addresses."""


def foreign_ids(world):
    return {"source": "t/cup", "handed_in": ["year/cup"], "left_out": ["cup"], "match": "cup-1-1", "day": 1}

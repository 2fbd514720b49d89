import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.engines.skat.lists import iss
from tests.recording.tables import text_of

# Clubs hand with 2, schneider: 5 × 12.
LINES = [iss().replace("Anna", "Jürgen"), "", iss()[:90], iss("w LE.1")]


def upload(person, data):
    return person.pages.post("/iss/", {"file": SimpleUploadedFile("games.sgf", data)})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_damaged_line_is_named_and_the_rest_are_read(stranger, encoding):
    page = text_of(upload(stranger, "\r\n".join(LINES).encode(encoding)).text)
    assert "Jürgen +60" in page
    assert "Line 3: This record is cut off" in page
    assert "Ben left the game." in page


def test_a_pasted_game_can_be_stepped_through(stranger):
    page = stranger.pages.post("/iss/", {"text": iss().replace("Anna", "<b>A&a")}).text
    link = unescape(re.search(r'href="(/iss/game/[^"]+)"', page)[1])
    assert "&lt;b&gt;A&amp;a bids 18" in stranger.page(link + "&step=3")
    stranger.page("/iss/game/?record=nothing", 404)


@pytest.mark.parametrize(
    ("data", "said"),
    [(b"x" * 1_000_001, "1 MB at most"), (b"x\n" * 1001, "1000 games"), (b" \n", "no records")],
    ids=["size", "games", "blank"],
)
def test_limits(stranger, data, said):
    answer = upload(stranger, data)
    assert answer.status_code == 400
    assert said in answer.text


def test_the_api_gives_a_line_for_each_record(stranger):
    played, damaged, left = stranger.api("POST", "iss-records/", {"text": "\n".join(LINES)})["games"]
    assert (played["line"], played["value"], played["deal"]["card_points"]) == (1, 60, 107)
    assert (damaged["line"], damaged["error"]["code"]) == (3, "damaged-record")
    assert left["skipped"] == "Ben left the game."

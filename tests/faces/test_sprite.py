from xml.etree import ElementTree

import pytest

from scorekeeper.engines.cards import FACES, PACK
from scorekeeper.faces.sprite import sprite


def parts(faces, letters=None):
    return {
        each.get("id"): each
        for each in ElementTree.fromstring(sprite(faces, letters)).iter()
        if each.get("id")
    }


def index(card):
    return card.find(".//{*}text").text


def contrast_on_white(colour):
    channels = [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
    return 1.05 / (0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05)


@pytest.mark.parametrize("faces", FACES)
def test_every_card_and_suit_has_a_symbol(faces):
    cards = [card for card in PACK if faces != "german" or card[1] not in "23456"]
    expected = {f"card-{card}": "0 0 60 84" for card in [*cards, "JK", "back"]}
    expected |= {f"suit-{suit}": "0 0 24 24" for suit in "CSHD"}
    symbols = {
        name: part.get("viewBox") for name, part in parts(faces).items() if part.tag.endswith("symbol")
    }
    assert symbols == expected


@pytest.mark.parametrize("faces", FACES)
def test_a_sprite_is_plain_drawing_that_stands_alone(faces):
    document, known = sprite(faces), parts(faces)
    assert document.isascii()
    for element in ElementTree.fromstring(document).iter():
        assert element.tag.rpartition("}")[2] not in {"script", "style", "image"}
        assert not any(name == "style" or name.startswith("on") for name in element.attrib)
        assert element.get("href") is None or element.get("href").removeprefix("#") in known


@pytest.mark.parametrize(("rank", "pips"), [*zip("A23456789T", range(1, 11), strict=True)])
def test_a_card_shows_its_pips_below_the_large_sign(rank, pips):
    signs = [use.get("href") for use in parts("french")[f"card-H{rank}"].findall(".//{*}use")]
    assert signs == ["#sign-H"] * (pips + 1)


@pytest.mark.parametrize("faces", FACES)
def test_every_index_is_readable_on_white(faces):
    inks = [parts(faces)[f"card-{suit}7"].find("{*}g").get("fill") for suit in "CSHD"]
    assert min(map(contrast_on_white, inks)) >= 4.5
    assert len(set(inks)) == (2 if faces == "french" else 4)


@pytest.mark.parametrize(("faces", "black"), [("french", "CS"), ("tournament", "C"), ("german", "")])
def test_a_black_suit_takes_the_colour_of_the_page(faces, black):
    fills = {suit: parts(faces)[f"suit-{suit}"].find("{*}g").get("fill") for suit in "CSHD"}
    assert "".join(suit for suit, fill in fills.items() if fill == "currentColor") == black


@pytest.mark.parametrize(
    ("faces", "letters", "expected"),
    [
        ("french", None, "10 J Q K A"),
        ("german", None, "10 U O K A"),
        ("tournament", {"J": "B", "Q": "D"}, "10 B D K A"),
        ("french", {"K": "<b>&"}, "10 J Q <b>& A"),
    ],
)
def test_corner_letters(faces, letters, expected):
    cards = parts(faces, letters)
    assert [index(cards[f"card-S{rank}"]) for rank in "TJQKA"] == expected.split()

"""Names in a PDF keep the form in which their bearers write them."""

import re

from tests.handouts.printed import printed
from tests.support.days import Day

ONE_DOT, TWO_DOTS = "辻\U000e0100", "辻"


def glyphs_of(report, character):
    """The fonts' maps from glyphs back to text, as far as that begins with the character."""
    fonts = report.pdf.pages[0]["/Resources"]["/Font"].values()
    maps = "".join(font.get_object()["/ToUnicode"].get_data().decode(errors="replace") for font in fonts)
    return re.findall(rf"<\w+> <{ord(character):04X}\w*>", maps, re.IGNORECASE)


def test_a_variation_selector_picks_its_glyph_and_prints_no_box(organiser):
    report = printed(Day(organiser, [f"{ONE_DOT} 花子", f"{TWO_DOTS} 太郎", "森\ufe0e 一郎"]), "standings")
    assert (report.answer["warning"], "□" in report.pages[0]) == ("", False)
    assert len(glyphs_of(report, TWO_DOTS)) == 2

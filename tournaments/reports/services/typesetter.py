"""The child process that sets one PDF: a layout's path as its argument, JSON in, the PDF out.

Characters that no font has come out on standard error. The system's fonts are not used, so that a PDF
looks the same wherever it is made.
"""

import json
import re
import sys
from importlib.resources import files

import typst
from fontTools.ttLib import TTFont

# Each package of fonts, with the face that stands for its others.
_FONTS = {
    "font_source_sans_pro": "files/SourceSansPro-Regular.otf",
    "noto_cjk_sans_jp_regular": "NotoSansCJKjp-Regular.otf",
}
_STAND_IN = "□"
# These only say where a line may break, what is joined, or which form the character before has.
_NEVER_DRAWN = re.compile("[\u00ad\u200b-\u200d\u2060\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def missing_glyphs(text: str) -> set[str]:
    """Typst would drop these without a word."""
    missing = {each for each in set(_NEVER_DRAWN.sub("", text)) if not each.isascii() and not each.isspace()}
    for package, face in _FONTS.items():
        if missing:
            drawn = TTFont(str(files(package) / face), lazy=True).getBestCmap()
            missing = {character for character in missing if ord(character) not in drawn}
    return missing


if __name__ == "__main__":
    data = json.dumps(json.load(sys.stdin.buffer), ensure_ascii=False)
    missing = missing_glyphs(data)
    pdf = typst.compile(
        sys.argv[1],
        font_paths=[str(files(package)) for package in _FONTS],
        ignore_system_fonts=True,
        pdf_tags="--no-tags" not in sys.argv,
        sys_inputs={"data": data.translate(dict.fromkeys(map(ord, missing), _STAND_IN))},
    )
    sys.stderr.buffer.write("".join(sorted(missing)).encode(errors="replace"))
    sys.stdout.buffer.write(pdf)

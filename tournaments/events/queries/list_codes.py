"""The barcode on a printed list, and finding the list again by it or by its QR code.

It holds only digits, which lie on the same keys in every keyboard layout. Unlike the QR code it is no secret.
"""

import io
import re
import zlib

from scorekeeper.base.numbers import plain_figures
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Table, Tournament

_LIST_CODE = re.compile(r"(\d\d)(\d{4})\d{4}", re.ASCII)
# The end of a table's link. The signs before it come out differently with each layout.
_LINK_KEY = re.compile(r"([0-9a-f]{16})\W?$")
# The reader wants a level line through all the bars, and a hand holds paper askew. In degrees.
_TILTS = (0, 9, -9)
_MOST_PIXELS = 1920 * 1920


def list_code(table: Table) -> str:
    """The last digits tell it from the same table of another tournament, or of an earlier seating."""
    return f"{table.series.number:02}{table.number:04}{zlib.crc32(table.sheet.key.encode()) % 10_000:04}"


def barcode_drawing(table: Table) -> str:
    import zxingcpp

    drawing: str = zxingcpp.create_barcode(list_code(table), zxingcpp.BarcodeFormat.Code128).to_svg()
    return drawing[drawing.index("<svg") :]


def table_scanned(tournament: Tournament, typed: str) -> Table | None:
    """None for what is no code, such as a table's number."""
    text = plain_figures(typed[-200:]).lower()
    tables = Table.objects.filter(series__tournament=tournament, series__dropped=False)
    tables = tables.select_related("series", "sheet")
    if code := _LIST_CODE.fullmatch(text):
        table = tables.filter(series__number=code[1], number=code[2]).first()
        table = table if table and list_code(table) == text else None
    elif link := _LINK_KEY.search(text):
        table = tables.filter(sheet__link_key=link[1]).first()
    else:
        return None
    if table is None:
        fault = _(
            "This list is of another tournament, or of an earlier seating."
            " If it is the right one, type its table's number."
        )
        raise RuleError("other-list", fault)
    return table


def code_in_picture(jpeg: bytes) -> str:
    """What a camera's picture shows, or nothing. The barcode goes first, since it outlasts a new link."""
    import zxingcpp
    from PIL import Image

    try:
        with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as picture:
            if picture.width * picture.height > _MOST_PIXELS:
                return ""
            grey = picture.convert("L")
    except (OSError, Image.DecompressionBombError):
        return ""
    formats = zxingcpp.barcode_formats_from_str("Code128,QRCode")
    for tilt in _TILTS:
        turned = grey.rotate(tilt, Image.Resampling.BILINEAR)
        texts = [str(each.text) for each in zxingcpp.read_barcodes(turned, formats, try_invert=False)]
        if found := [*filter(_LIST_CODE.fullmatch, texts), *filter(_LINK_KEY.search, texts)]:
            return found[0]
    return ""

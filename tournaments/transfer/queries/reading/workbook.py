"""A spreadsheet from standard input, as JSON on standard output.

This runs as a process of its own: calamine allocates every cell up to the farthest one, and
aborts where it cannot. One stray cell or one damaged byte must not take the server with it.

Calamine gives a cell such as #REF! as empty, which would pass for a series not played. Here it
comes out as the text that the spreadsheet shows. So does a pass number whose format gives it its zeros.
"""

import io
import json
import re
import sys
import zipfile
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from scorekeeper.base.memory_limit import limit_memory

_MEMORY = 512 * 2**20
# Patterns, each with what makes such a cell a cell of text.
_XLSX_ERRORS = {
    rb"""(<(?:\w+:)?c\s[^<>]*\bt=)["']e["']""": rb'\1"str"',
    # A formula that no spreadsheet has worked out yet.
    rb'(<c r="\w+")(?: s="\d+")?(?: t="n")?><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>': (
        rb'\1 t="str"><v>#N/A</v></c>'
    ),
}
_ODS_TEXTS = {
    rb'<table:table-cell\s(?=[^<>]*(?:value-type="error"|table:formula=[^<>]*>\s*<text:p>(?:#|Err:)))'
    rb'(?:(?=[^<>]*(table:number-columns-repeated="\d+")))?[^<>]*(?<!/)>': (
        rb'<table:table-cell office:value-type="string" \1>'
    ),
    rb'<table:table-cell\s(?=[^<>]*value-type="float")(?:(?=[^<>]*(table:number-columns-repeated="\d+")))?'
    rb"[^<>]*(?<!/)>(?=\s*<text:p>0\d+</text:p>)": rb'<table:table-cell office:value-type="string" \1>',
}
_ZEROS = re.compile("0{2,20}")


def _xlsx_zeros(styles: bytes) -> dict[bytes, int]:
    """By the number of a cell's style: how many digits a format such as 000000 shows."""
    root = ElementTree.fromstring(styles)
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in root.iterfind("{*}numFmts/*")}
    used = (codes.get(each.get("numFmtId"), "") for each in root.iterfind("{*}cellXfs/*"))
    return {b"%d" % style: len(code) for style, code in enumerate(used) if _ZEROS.fullmatch(code)}


def _with_zeros(content: bytes, digits: dict[bytes, int]) -> bytes:
    def as_shown(cell: re.Match[bytes]) -> bytes:
        place, style, number = cell.groups()
        return b'%b t="str"><v>%b</v>' % (place, number.zfill(digits[style])) if style in digits else cell[0]

    return re.sub(
        rb'(<c r="\w+") s="(\d+)"(?: t="n")?>(?:<f\b[^<>]*(?:/>|>[^<]*</f>))?<v>(\d+)</v>', as_shown, content
    )


def _as_shown(data: bytes) -> bytes:
    rewritten = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(rewritten, "w") as target:
        digits = _xlsx_zeros(source.read("xl/styles.xml")) if "xl/styles.xml" in source.namelist() else {}
        for name in source.namelist():
            # XLSB is the binary kin of XLSX, and its errors could not be told from empty cells.
            if name == "xl/workbook.bin":
                raise ValueError(name)
            content = source.read(name)
            for pattern, text in (_ODS_TEXTS if name == "content.xml" else _XLSX_ERRORS).items():
                content = re.sub(pattern, text, content)
            target.writestr(name, _with_zeros(content, digits) if digits else content)
    return rewritten.getvalue()


def _xls_texts(data: bytes) -> dict[tuple[str, int, int], str]:
    """By worksheet, row and column, both from 0."""
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data,
        logfile=sys.stderr,
        ragged_rows=True,
        ignore_workbook_corruption=True,
        formatting_info=True,
    )
    codes = {
        style: book.format_map[each.format_key].format_str or "" for style, each in enumerate(book.xf_list)
    }

    def as_shown(cell: xlrd.sheet.Cell) -> str | None:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code.get(cell.value, "#N/A"))
        if cell.ctype == xlrd.XL_CELL_NUMBER and _ZEROS.fullmatch(code := codes.get(cell.xf_index, "")):
            return _as_text(cell.value).zfill(len(code))
        return None

    return {
        (sheet.name, row, column): text
        for sheet in book.sheets()
        for row, cells in enumerate(sheet.get_rows())
        for column, cell in enumerate(cells)
        if (text := as_shown(cell))
    }


def _as_text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def main() -> None:
    limit_memory(_MEMORY)
    data = sys.stdin.buffer.read()
    data, texts = (_as_shown(data), {}) if data.startswith(b"PK") else (data, _xls_texts(data))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = {}
    for sheet in workbook.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            rows = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for (name, row_index, column), text in texts.items():
                if name == sheet.name:
                    rows[row_index][column] = text
            sheets[sheet.name] = [
                (number, list(map(_as_text, row)))
                for number, row in enumerate(rows, 1)
                if row.count("") < len(row)
            ]
    sys.stdout.write(json.dumps(sheets))


if __name__ == "__main__":
    main()

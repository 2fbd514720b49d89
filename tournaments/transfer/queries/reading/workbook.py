"""A spreadsheet from standard input, as JSON on standard output.

This runs as a process of its own: calamine allocates every cell up to the farthest one, and
aborts where it cannot. One stray cell or one damaged byte must not take the server with it.

Calamine gives a cell such as #REF! as empty, which would pass for a series not played. Here it
comes out as the text that the spreadsheet shows.
"""

import io
import json
import re
import sys
import zipfile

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
_ODS_ERRORS = {
    rb'<table:table-cell\s(?=[^<>]*(?:value-type="error"|table:formula=[^<>]*>\s*<text:p>(?:#|Err:)))'
    rb'(?:(?=[^<>]*(table:number-columns-repeated="\d+")))?[^<>]*(?<!/)>': (
        rb'<table:table-cell office:value-type="string" \1>'
    )
}


def _with_errors_as_text(data: bytes) -> bytes:
    rewritten = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(rewritten, "w") as target:
        for name in source.namelist():
            # XLSB is the binary kin of XLSX, and its errors could not be told from empty cells.
            if name == "xl/workbook.bin":
                raise ValueError(name)
            content = source.read(name)
            for pattern, text in (_ODS_ERRORS if name == "content.xml" else _XLSX_ERRORS).items():
                content = re.sub(pattern, text, content)
            target.writestr(name, content)
    return rewritten.getvalue()


def _xls_errors(data: bytes) -> dict[tuple[str, int, int], str]:
    """By worksheet, row and column, both from 0."""
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data, logfile=sys.stderr, ragged_rows=True, ignore_workbook_corruption=True
    )
    return {
        (sheet.name, row, column): xlrd.error_text_from_code.get(cell.value, "#N/A")
        for sheet in book.sheets()
        for row, cells in enumerate(sheet.get_rows())
        for column, cell in enumerate(cells)
        if cell.ctype == xlrd.XL_CELL_ERROR
    }


def _as_text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def main() -> None:
    limit_memory(_MEMORY)
    data = sys.stdin.buffer.read()
    data, errors = (_with_errors_as_text(data), {}) if data.startswith(b"PK") else (data, _xls_errors(data))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = {}
    for sheet in workbook.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            rows = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for (name, row_index, column), text in errors.items():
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

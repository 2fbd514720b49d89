"""A spreadsheet from standard input, as JSON on standard output.

This runs as a process of its own: calamine allocates every cell up to the farthest one, and
aborts where it cannot. One stray cell or one damaged byte must not take the server with it.
"""

import contextlib
import io
import json
import sys

from python_calamine import CalamineWorkbook, SheetVisibleEnum

_MEMORY = 512 * 2**20


def _as_text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def main() -> None:
    if sys.platform != "win32":
        import resource

        # macOS refuses this limit.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {}
    for sheet in workbook.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            rows = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            sheets[sheet.name] = [
                (number, list(map(_as_text, row)))
                for number, row in enumerate(rows, 1)
                if row.count("") < len(row)
            ]
    sys.stdout.write(json.dumps(sheets))


if __name__ == "__main__":
    main()

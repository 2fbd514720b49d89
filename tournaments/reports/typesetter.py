"""The child process that sets one PDF: a layout's path as its argument, JSON in, the PDF out."""

import sys
from importlib.resources import files

import typst

_FONT_PACKAGES = ("font_source_sans_pro", "noto_cjk_sans_jp_regular")

if __name__ == "__main__":
    pdf = typst.compile(
        sys.argv[1],
        font_paths=[str(files(package)) for package in _FONT_PACKAGES],
        sys_inputs={"data": sys.stdin.buffer.read().decode()},
    )
    sys.stdout.buffer.write(pdf)

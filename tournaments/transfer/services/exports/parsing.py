"""From an export's bytes to its JSON."""

import json
from contextlib import suppress
from typing import Any

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import quoted
from scorekeeper.engines.phrases import gettext as _
from tournaments.transfer.services.exports.parts import FORMAT

MAX_EXPORT_MEGABYTES = 100
MAX_EXPORT_BYTES = MAX_EXPORT_MEGABYTES * 2**20
# Format 1 is UTF-8, and the `>` of Windows PowerShell reads that in one of these: Käthe becomes K├ñthe.
_CONSOLE_ENCODINGS = ("cp850", "cp437", "cp852", "cp1252", "cp932")
# The first step of every log has this mark, so it shows what became of the other letters.
_WITNESS = "“"


def parse(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_EXPORT_BYTES:
        raise RuleError(
            "too-large", _("An export can have %(limit)s MB.", limit=MAX_EXPORT_MEGABYTES), "file"
        )
    no_export = RuleError("no-export", _("This file is no export of a tournament."), "file")
    try:
        whole = json.loads(_text(data))
    except json.JSONDecodeError as error:
        text = _(
            "This file is damaged, or no export: its JSON breaks off at line %(line)s, column %(column)s.",
            line=error.lineno,
            column=error.colno,
        )
        raise RuleError("damaged", text, "file") from None
    except (ValueError, RecursionError):
        raise no_export from None
    if not isinstance(whole, dict) or type(whole.get("format")) is not int or whole["format"] < 1:
        raise no_export
    if whole["format"] > FORMAT:
        text = _(
            "This export has format %(format)s, from a newer version of Scorekeeper. Upgrade first.",
            format=quoted(whole["format"]),
        )
        raise RuleError("newer-version", text, "format")
    return whole


def _text(data: bytes) -> str:
    """As it was written, also where a shell has garbled it without loss."""
    garbled = RuleError(
        "garbled",
        _(
            "The letters in this file were garbled when it was saved. Export the tournament again:"
            " download it, or use --output."
        ),
        "file",
    )
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        if data.lstrip().startswith(b"{"):
            raise garbled from None
        raise
    if _WITNESS in text:
        return text
    for encoding in _CONSOLE_ENCODINGS:
        with suppress(UnicodeError):
            return text.encode(encoding).decode()
    if any(_WITNESS.encode()[:2].decode(encoding) in text for encoding in _CONSOLE_ENCODINGS):
        raise garbled
    return text

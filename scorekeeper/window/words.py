"""The window speaks the system's language, from the site's catalogues."""

import ctypes
import locale
import os
import sys
from gettext import translation
from pathlib import Path


def system_language() -> str:
    if sys.platform == "win32":
        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    else:
        name = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return name[:2].lower() or "en"


_catalogues = Path(__file__).parents[1] / "site" / "locale"
_translation = translation("django", _catalogues, [system_language()], fallback=True)
gettext, pgettext = _translation.gettext, _translation.pgettext

"""`make messages`: bring the translation catalogues up to the source, and compile them. Needs GNU gettext."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ("scorekeeper", "tournaments", "templates")
LANGUAGES = ("de", "ja")


def catalogue(language, root=ROOT):
    return root / "scorekeeper" / "site" / "locale" / language / "LC_MESSAGES" / "django.po"


def extract(folder, languages=LANGUAGES):
    """Merge the source's strings into a copy of the catalogues, under `folder`.

    makemessages writes beside the templates, so it runs on a copy of the source.
    """
    for source in SOURCES:
        shutil.copytree(
            ROOT / source, folder / source, ignore=shutil.ignore_patterns("__pycache__", "static")
        )
    locale = catalogue(languages[0], folder).parents[2]
    locale.mkdir(exist_ok=True)
    options = {"locale": list(languages), "add_location": "file", "no_obsolete": True, "no_wrap": True}
    script = (
        "from django.conf import settings; from django.core.management import call_command; import django;"
        f"settings.configure(LOCALE_PATHS=[{str(locale)!r}]); django.setup();"
        f"call_command('makemessages', verbosity=0, **{options!r})"
    )
    subprocess.run([sys.executable, "-c", script], cwd=folder, check=True)


def compiled(po_file):
    """`--check` refuses a translation whose placeholders differ from its source's."""
    words = ["msgfmt", "--check-format", "--no-hash", "--output-file=-", po_file]
    return subprocess.run(words, stdout=subprocess.PIPE, check=True).stdout


def lacking(po_file):
    """The entries that are untranslated or only guessed, as the catalogue writes them."""
    filters = (["--untranslated"], ["--only-fuzzy"])
    found = (
        subprocess.check_output(["msgattrib", "--no-wrap", *each, po_file], encoding="utf-8")
        for each in filters
    )
    # The first entry is the catalogue's header.
    return [entry for text in found for entry in text.strip().split("\n\n")[1:]]


if __name__ == "__main__":
    languages = sys.argv[1:] or LANGUAGES
    with tempfile.TemporaryDirectory() as scratch:
        extract(Path(scratch), languages)
        for language in languages:
            target = catalogue(language)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(catalogue(language, Path(scratch)), target)
            target.with_suffix(".mo").write_bytes(compiled(target))
            print(f"{language}: {len(lacking(target))} to translate in {target.relative_to(ROOT)}")

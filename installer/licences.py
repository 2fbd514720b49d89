"""One text with the licence of everything that the installer holds."""

import json
import re
from importlib.metadata import Distribution, distributions
from pathlib import Path

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|OFL)(?!.*\.(pyc?|rtf|docx)$)", re.IGNORECASE)


def licences_text(runtime_packages: list[Path], site_packages: Path) -> str:
    libraries = sorted(distributions(path=[str(site_packages)]), key=lambda each: each.name.lower())
    parts = [
        *map(_of_runtime_package, runtime_packages),
        *(_of_library(each) for each in libraries if each.name != "card-scorekeeper"),
    ]
    return "\n\n".join(["Scorekeeper comes with the following works of others.", *parts])


def _of_runtime_package(folder: Path) -> str:
    index = json.loads((folder / "info" / "index.json").read_bytes())
    files = [file for file in (folder / "info" / "licenses").rglob("*") if file.is_file()]
    texts = [file for file in files if file.suffix.lower() not in (".rtf", ".docx")]
    return _part(f"{index['name']} {index['version']}", [f"License: {index['license']}"], texts)


def _of_library(library: Distribution) -> str:
    fields = ("License-Expression", "License", "Author", "Home-page")
    facts = [f"{field}: {value}" for field in fields for value in library.metadata.get_all(field) or ()]
    texts = [
        Path(str(file.locate()))
        for file in library.files or ()
        if _LICENCE_FILE.match(file.name) or file.parts[1:2] == ("licenses",)
    ]
    if not texts and not any(fact.startswith("License") for fact in facts):
        raise SystemExit(f"{library.name} names no licence.")
    return _part(f"{library.name} {library.version}", facts, texts)


def _part(title: str, facts: list[str], files: list[Path]) -> str:
    texts = [file.read_text("utf-8", errors="replace").strip() for file in sorted(files)]
    return "\n\n".join([f"{'=' * 78}\n{title}\n{'=' * 78}", "\n".join(facts), *texts])

"""The files that a release wrote, and what it answered about them."""

import json
import zipfile
from pathlib import Path

import pytest

FORMAT_1 = zipfile.ZipFile(Path(__file__).with_name("format-1.zip"))
NOTED = json.loads(FORMAT_1.read("noted.json"))


def differences(then, now, place=""):
    """Where `now` has lost or changed something. It may have gained fields, and moves."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            yield from differences(value, now.get(name, "<gone>"), f"{place}.{name}")
    elif place.endswith(".legal_moves"):
        yield from (f"{place}: {move} is gone" for move in then if move not in now)
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, (value, other) in enumerate(zip(then, now, strict=True)):
            yield from differences(value, other, f"{place}[{index}]")
    elif then != now:
        yield f"{place}: {then!r:.300} became {now!r:.300}"


def assert_kept(then, now):
    faults = list(differences(then, now))
    if faults:
        pytest.fail("\n".join(faults[:40]), pytrace=False)

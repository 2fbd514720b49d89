"""The linters of `make lint` find what the oldest phones lack."""

import json
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.system

ROOT = Path(__file__).parents[2]
NEWER_SYNTAX = ["name &&= 1;", "name ||= 1;", "await fetch(name);", "export class A { #b; }"]
NEWER_SCRIPT = """name.replaceAll("a", "b");
name.at(-1);
name.replaceChildren();
name.requestSubmit();
name.addEventListener("click", close, { signal: name });
name.closest(":is(a, b)");
name.match(/(?<=a)b/);
structuredClone(name);
new BroadcastChannel(name);
new FormData(name, name);"""
NEWER_STYLE = """:is(a, b) { top: 0; }
a:has(b) { top: 0; }
a:not(b, i) { top: 0; }
a { inset: 0; }
a { aspect-ratio: 1; }
a { display: flex; gap: 1em; }
a { padding-inline: 0; }"""


def lint(linter, source, *options):
    program = ROOT / "node_modules" / ".bin" / linter
    if not program.exists():
        pytest.skip("The linters are not installed; `make lint` does that")
    done = subprocess.run(
        [program, "--stdin", *options], input=source, cwd=ROOT, capture_output=True, text=True, check=False
    )
    return json.loads(done.stdout or done.stderr)[0]


def faults_in_script(source):
    return lint("eslint", source, "--config=linters/scripts.mjs", "--format=json")["messages"]


def test_each_newer_use_in_a_script_is_found():
    faults = faults_in_script(NEWER_SCRIPT + "\nname?.map(close) ?? name.flat();")
    assert {each["line"] for each in faults} == set(range(1, 11))


@pytest.mark.parametrize("source", NEWER_SYNTAX)
def test_newer_syntax_is_found(source):
    assert [each["fatal"] for each in faults_in_script(source)] == [True]


def test_each_newer_use_in_a_style_is_found():
    source = NEWER_STYLE + "\na { display: grid; gap: 1em; }"
    faults = lint(
        "stylelint", source, "--stdin-filename=new.css", "--config=linters/styles.mjs", "--formatter=json"
    )["warnings"]
    assert {each["line"] for each in faults} == set(range(1, 8))


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    del packages[""]
    assert [name for name, each in packages.items() if "resolved" in each or "integrity" not in each] == []

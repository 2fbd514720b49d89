"""The scripts run on Safari 13.1 (iOS 13.4) and Chrome 80, both of early 2020."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

SCRIPTS = sorted(Path(finders.find("js/page.js")).parent.glob("*.js"))
# What came later to one of the two, each with a use that the pattern must find.
TOO_NEW = {
    r"\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with|replaceAll|isWellFormed)\(": "a.at(-1)",
    r"\.(replaceChildren|requestSubmit|showModal|showPicker|showPopover|checkVisibility)\b": "a.showModal()",
    r"\.(submitter|inert|popover|ariaBusy|ariaLabel|ariaPressed|ariaDisabled)\b": "event.submitter",
    r"\b(Object\.(hasOwn|groupBy)|Promise\.(any|withResolvers|try)|Array\.fromAsync)\b": "Promise.any(a)",
    r"\b(AbortSignal\.\w+|URL\.(canParse|parse)|crypto\.randomUUID|navigator\.locks)\b": "URL.parse(a)",
    r"\b(structuredClone|BroadcastChannel|WeakRef|BigInt|requestIdleCallback|reportError)\b": "BigInt(1)",
    r"\bIntl\.(ListFormat|RelativeTimeFormat|Segmenter|DisplayNames|Locale)\b": "new Intl.Segmenter()",
    r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|toArray)\(": "a.keys().map(b)",
    r"\bnew FormData\(\w+, ": "new FormData(form, button)",
    r"addEventListener\(.*\bsignal\b": "addEventListener(a, b, { signal })",
    r":(is|has|where)\(|:not\([^)]*,|:focus-visible": "a.closest(':is(b)')",
    r"(&&|\|\||\?\?)=": "a ||= b",
    r"\(\?<[=!]": "/(?<=a)b/",
    r"(?m)^((const|let) [^>\n]*= )?await\b": "const a = await b;",
    r"(?m)\bthis\.#|^\s*(static |#\w)|^export \* as ": "this.#a",
}


def too_new_in(source):
    code = re.sub(r"(?m)^\s*//.*", "", source)
    return [found[0] for pattern in TOO_NEW if (found := re.search(pattern, code))]


def test_each_pattern_finds_its_use():
    assert [use for use in TOO_NEW.values() if len(too_new_in(use)) != 1] == []


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.name)
def test_a_script_uses_nothing_that_such_a_phone_lacks(script):
    assert too_new_in(script.read_text(encoding="utf-8")) == []

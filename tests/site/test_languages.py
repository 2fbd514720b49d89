"""English, German and Japanese, complete."""

import csv
import io
import re
import shutil

import pytest
from pypdf import PdfReader

from tests.support.catalogues import LANGUAGES, ROOT, catalogue, compiled, extract, lacking

needs_gettext = pytest.mark.skipif(not shutil.which("xgettext"), reason="GNU gettext is not installed")

HEADINGS = {"en": ("Place", "Points"), "de": ("Platz", "Punkte"), "ja": ("順位", "得点")}
DATES = {"en": "10 January 2026", "de": "10. Januar 2026", "ja": "2026年1月10日"}


@needs_gettext
def test_every_string_is_translated(tmp_path):
    extract(tmp_path)
    for language in LANGUAGES:
        assert lacking(catalogue(language, tmp_path)) == [], "Run `make messages`, and translate these."


@needs_gettext
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_catalogue_is_current(language):
    assert catalogue(language).with_suffix(".mo").read_bytes() == compiled(catalogue(language))


_NOT_WORDS = re.compile(
    r"{% blocktranslate.*?endblocktranslate %}|{% block width %}.*?{% endblock %}"
    r"|<style.*?</style>|<code.*?</code>|{%.*?%}|{{.*?}}|{#.*?#}|&\w+;|Scorekeeper",
    re.DOTALL,
)


def test_no_template_has_words_that_are_not_marked_for_translation():
    unmarked = {}
    for template in (ROOT / "templates").rglob("*.html"):
        markup = _NOT_WORDS.sub("", template.read_text("utf-8"))
        spoken = re.findall(r'(?:aria-label|placeholder|title|alt)="(.*?)"', markup)
        if words := re.findall(r"[A-Za-z]{3,}", " ".join([re.sub(r"<[^>]*>", " ", markup), *spoken])):
            unmarked[template.name] = words
    assert unmarked == {}


@pytest.mark.parametrize("language", HEADINGS)
def test_the_browsers_language_is_the_default(day, stranger, language):
    page = stranger.pages.get(day.url, headers={"Accept-Language": language}).text
    for expected in (
        *(f">{heading}<" for heading in HEADINGS[language]),
        DATES[language],
        f'lang="{language}"',
    ):
        assert expected in page


def test_the_switch_overrules_the_browser(day, stranger):
    stranger.pages.post("/language/", {"language": "ja", "next": day.url})
    assert ">順位<" in stranger.pages.get(day.url, headers={"Accept-Language": "de"}).text


def test_the_engines_speak_the_players_words(day, organiser):
    route, german = f"sheets/{day.seat()[0]}/deals/", {"Accept-Language": "de"}
    unfinished = {"number": 1, "deal": {"declarer": 2, "contract": "grand", "won": True}}
    assert "Spitzen" in organiser.refusal("POST", route, unfinished, **german)["message"]
    passed = organiser.api("POST", route, {"number": 1, "deal": {"passed": True}}, **german)
    assert passed["result"]["deals"][0]["explanation"].lower() == "eingepasst"


def test_the_log_is_read_in_the_readers_language(day, organiser):
    day.do("finish")
    (newest, *_older) = organiser.api("GET", day.route + "log/", **{"Accept-Language": "de"})
    assert "Turnier" in newest["message"]


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("de", ";"), ("ja", ",")])
def test_a_report_is_in_the_language_it_was_asked_in(
    day, organiser, language, separator, django_capture_on_commit_callbacks
):
    def made(format_):
        with django_capture_on_commit_callbacks(execute=True):
            report = organiser.api(
                "POST", day.route + "reports/", {"format": format_}, **{"Accept-Language": language}
            )
        return organiser.call("GET", f"reports/{report['id']}/file/").content

    headings = next(csv.reader(io.StringIO(made("csv").decode("utf-8-sig")), delimiter=separator))
    assert set(HEADINGS[language]) <= set(headings)
    printed = "".join(PdfReader(io.BytesIO(made("pdf"))).pages[0].extract_text().split())
    assert all(text.replace(" ", "") in printed for text in (*HEADINGS[language], DATES[language]))

"""A browser fetches a style or a script once."""

import re

import pytest
from django.templatetags.static import static

from scorekeeper.web import static_files

GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture
def own_files(settings, tmp_path):
    """Gives a way to release files, which returns their addresses."""
    settings.STATICFILES_DIRS = [tmp_path]

    def forget():
        static_files.stamp_of.cache_clear()
        static_files.imports_of.cache_clear()
        static_files.joined.cache_clear()

    def release(files):
        forget()
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        return {name: static(name) for name in files}

    yield release
    forget()


def test_all_that_a_page_names_is_kept_for_good(stranger):
    addresses = re.findall(r'"(/static/[^"]+)"', stranger.pages.get("/casual/").text)
    assert {address.rpartition(".")[2] for address in addresses} >= {"css", "js"}
    for address in addresses:
        assert "immutable" in stranger.pages.get(address)["Cache-Control"], address


@pytest.mark.parametrize("address", ["/static/css/base.css", "/static/00000000/css/base.css"])
def test_any_other_address_is_asked_about_and_costs_a_304(client, address):
    first = client.get(address, headers=GZIP)
    assert (first["Content-Encoding"], first["Cache-Control"]) == ("gzip", "no-cache")
    assert client.get(address, headers=GZIP | {"If-None-Match": first["ETag"]}).status_code == 304
    assert client.get(address, headers=GZIP | {"If-None-Match": 'W/"other"'}).status_code == 200


def test_a_file_that_is_not_there_is_not_found(stranger):
    assert stranger.pages.get("/static/00000000/css/none.css").status_code == 404


def test_an_address_changes_with_its_file_and_a_modules_with_any_module(own_files):
    files = {"css/a.css": "a {}", "css/b.css": "b {}", "js/a.js": "1;", "js/b.js": "2;"}
    first = own_files(files)
    second = own_files(files | {"css/a.css": "i {}"})
    third = own_files(files | {"js/b.js": "3;"})
    assert [name for name in files if second[name] != first[name]] == ["css/a.css"]
    assert [name for name in files if third[name] != first[name]] == ["js/a.js", "js/b.js"]


def test_imports_are_followed_to_the_end(own_files):
    own_files(
        {
            "js/a.js": 'import { b } from "./b.js";\nimport {\n  c,\n} from "./c.js";',
            "js/b.js": 'import "./d.js";\nimport { c } from "./c.js";',
            "js/c.js": 'import { a } from "./a.js";',
            "js/d.js": '// import "./e.js";',
        }
    )
    assert static_files.imports_of("js/a.js") == ("js/b.js", "js/c.js", "js/d.js")


def test_a_lists_scripts_come_as_one_file_with_nothing_left_to_import(client):
    answer = client.get(static("js/list.js").replace("list.js", "list.joined.js"))
    assert "immutable" in answer["Cache-Control"]
    assert re.findall(r"(?m)^(?:import|export)\b.*|^const \{[^}]* as .*", answer.text) == []
    defined = re.findall(r'(?m)^modules\["(.+)"\] =', answer.text)
    assert sorted(f"js/{name}" for name in defined) == sorted(
        ["js/list.js", *static_files.imports_of("js/list.js")]
    )
    for name in defined[:-1]:
        assert answer.text.index(f'modules["{name}"] =') < answer.text.index(f'= modules["{name}"]')

import pytest

from tests.keeping.scripts import scripts_in


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    with scripts_in(tmp_path_factory.mktemp("scripts")) as running:
        yield running

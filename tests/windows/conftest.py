import shutil

import pytest

from tests.window.screen import virtual_screen
from tests.windows.laptop import Laptop


@pytest.fixture(scope="session")
def laptop(tmp_path_factory):
    """With Scorekeeper installed."""
    prefix = tmp_path_factory.mktemp("wine")
    with virtual_screen() as display, Laptop(prefix, display) as laptop:
        laptop.install()
        yield laptop
    # It is too large to keep.
    shutil.rmtree(prefix, ignore_errors=True)

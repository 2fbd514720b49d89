"""Each process of the server pays in memory for what is loaded at its start."""

import os
import subprocess
import sys

import pytest

LOADED_WHEN_NEEDED = {"cryptography", "httpx", "icalendar", "paramiko", "PIL", "pypdf", "typst", "xlsxwriter"}
LOADED_WHEN_NEEDED |= {"markdown_it", "zxingcpp"}
_START = """
import sys
import django
django.setup()
import scorekeeper.site.urls
from scorekeeper.site.celery import app
app.loader.import_default_modules()
print(*sys.modules)
"""


@pytest.mark.system
def test_large_libraries_wait_for_the_job_that_needs_them(tmp_path):
    settings = {"DJANGO_SETTINGS_MODULE": "scorekeeper.site.settings", "SCOREKEEPER_DATA": str(tmp_path)}
    loaded = subprocess.check_output([sys.executable, "-c", _START], env=os.environ | settings, text=True)
    assert "tournaments.reports.tasks" in loaded.split()
    assert not LOADED_WHEN_NEEDED & set(loaded.split())


@pytest.mark.system
@pytest.mark.parametrize("module", ["scorekeeper.cli.serve", "scorekeeper.window.start"])
def test_only_the_web_process_loads_the_site(module):
    """The window starts `serve`, which starts the web process, so their start-up times add up."""
    loaded = subprocess.check_output([sys.executable, "-c", f"import sys, {module}; print(*sys.modules)"])
    assert not {b"django", b"celery"} & set(loaded.split())

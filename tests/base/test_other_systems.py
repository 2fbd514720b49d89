"""What differs on Windows and macOS, as far as it shows on any system. tests/windows has the rest."""

import os
import subprocess
import sys
import time
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import pytest
from django.db import connection

from scorekeeper.base.files import is_synced, is_whole_path
from scorekeeper.site import environment
from scorekeeper.site.folder import data_folder
from tournaments.events.models import Tournament
from tournaments.events.services.tournaments import free_slug


def python(code, **variables):
    return subprocess.run(
        [sys.executable, "-c", code], env=os.environ | variables, capture_output=True, check=False
    )


@pytest.mark.parametrize(
    ("name", "is_taken"), [("大会\u3000結果", True), ("Skat für alle", True), ("two\nlines", False)]
)
def test_a_folders_name_may_hold_any_space(tmp_path, name, is_taken):
    assert is_whole_path(tmp_path / name) == is_taken
    assert not is_whole_path(Path(name))


def test_an_address_is_no_name_that_windows_keeps_for_devices(db):
    slugs = [free_slug(Tournament, name, "cup") for name in ("CON", "Aux", "Con Cup")]
    assert slugs == ["con-2", "aux-2", "con-cup"]


@pytest.mark.parametrize("hours", [-5, 0, 9])
def test_a_zone_of_unknown_name_keeps_its_offset(monkeypatch, hours):
    def unknown():
        raise ZoneInfoNotFoundError("New Standard Time")

    monkeypatch.delenv("SCOREKEEPER_TIME_ZONE", raising=False)
    monkeypatch.setattr(environment, "get_localzone_name", unknown)
    monkeypatch.setattr(
        time, "localtime", lambda: time.struct_time((2027, 1, 1, 0, 0, 0, 4, 1, 0, "", hours * 3600))
    )
    assert ZoneInfo(environment.time_zone()).utcoffset(datetime(2027, 1, 1)) == timedelta(hours=hours)


def test_on_a_stick_the_data_lies_beside_the_program(tmp_path, monkeypatch):
    monkeypatch.delenv("SCOREKEEPER_DATA", raising=False)
    usual = data_folder()
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "scorekeeper-program"))
    assert data_folder() == usual
    (tmp_path / "scorekeeper-data").mkdir()
    assert data_folder() == tmp_path / "scorekeeper-data"
    monkeypatch.setattr(sys, "prefix", str(tmp_path / ".venv"))
    assert data_folder() == usual


def test_a_data_folder_in_onedrive_is_warned_of(organiser, settings, monkeypatch):
    assert "OneDrive" not in organiser.page("/files/")
    monkeypatch.setenv("OneDrive", str(settings.DATA_FOLDER.parent))
    # Only then does the database lie in that folder.
    assert ("OneDrive" in organiser.page("/files/")) == (connection.vendor == "sqlite")
    assert not is_synced(Path(f"{settings.DATA_FOLDER.parent} too"))


@pytest.mark.system
def test_faults_are_told_in_utf8_whatever_the_code_page():
    done = python("from scorekeeper.cli import main; main(['score', '山田.json'])", PYTHONIOENCODING="cp1252")
    assert "山田.json" in done.stderr.decode()


@pytest.mark.system
def test_a_macs_256_open_files_are_raised():
    done = python("""
import resource, socket
from scorekeeper.site.open_files import allow_many_connections
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1024))
allow_many_connections()
phones = [socket.socket() for _ in range(1000)]
""")
    assert done.returncode == 0, done.stderr


@pytest.mark.system
@pytest.mark.parametrize(("megabytes", "ends_well"), [(1, True), (150, False)])
def test_where_the_system_has_no_limit_memory_is_watched(megabytes, ends_well):
    done = python(f"""
import time
from scorekeeper.base.memory_limit import watch_memory
watch_memory(100_000_000)
held = b"x" * {megabytes}_000_000
time.sleep({0.2 if ends_well else 60})
""")
    assert (done.returncode == 0, done.stderr) == (ends_well, b"")

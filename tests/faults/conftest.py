import pytest


@pytest.fixture(autouse=True)
def no_bytecode(monkeypatch):
    """Under a limit on the size of files, Python would leave half a `.pyc` for every later run."""
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")

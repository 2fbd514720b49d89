import pytest
from django.core.exceptions import ImproperlyConfigured

from scorekeeper.site import environment
from tests.support.server import Server

READERS = {
    "DATABASE_URL": environment.postgresql,
    "REDIS_URL": environment.redis_url,
    "SCOREKEEPER_HOSTS": environment.hosts,
    "SCOREKEEPER_TIME_ZONE": environment.time_zone,
    "SCOREKEEPER_PROXY": lambda: environment.switch("SCOREKEEPER_PROXY"),
}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "localhost"),
        ("DATABASE_URL", "mysql://club:hunter2@localhost/club"),
        ("DATABASE_URL", "postgresql://club:hunter2@localhost"),
        ("DATABASE_URL", "postgresql://club:hunter2@localhost:port/club"),
        ("DATABASE_URL", "postgresql://club:hunter2#@localhost/club"),
        ("DATABASE_URL", "postgresql://[::1/club"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://"),
        ("REDIS_URL", "redis://:hunter2@localhost:99999"),
        ("REDIS_URL", "redis://:hunter2@localhost/first"),
        ("SCOREKEEPER_HOSTS", "https://scores.example.org"),
        ("SCOREKEEPER_HOSTS", "scores.example.org:443"),
        ("SCOREKEEPER_TIME_ZONE", "Altenburg"),
        ("SCOREKEEPER_TIME_ZONE", "Europe"),
        ("SCOREKEEPER_PROXY", "nginx"),
    ],
)
def test_a_malformed_value_is_refused_by_name_and_without_its_password(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        READERS[name]()
    assert "hunter2" not in str(refusal.value)


def test_a_database_url_is_read_with_its_options(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://club:a%23b@db.example.org:5433/skat?sslmode=require")
    read = environment.postgresql()
    parts = [read[part] for part in ("USER", "PASSWORD", "HOST", "PORT", "NAME")]
    assert parts == ["club", "a#b", "db.example.org", 5433, "skat"]
    assert read["OPTIONS"]["sslmode"] == "require"


def test_a_database_url_may_leave_all_but_the_name_to_the_local_socket(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgresql:///skat")
    assert [environment.postgresql()[part] for part in ("USER", "HOST", "NAME")] == ["", "", "skat"]


@pytest.mark.parametrize(("name", "scheme"), [("DATABASE_URL", "postgresql"), ("REDIS_URL", "redis")])
def test_a_missing_extra_is_named(monkeypatch, name, scheme):
    monkeypatch.setenv(name, f"{scheme}://localhost/0")
    monkeypatch.setattr(environment, "find_spec", lambda name: None)
    with pytest.raises(ImproperlyConfigured, match=r"\[server\]"):
        READERS[name]()


@pytest.mark.system
@pytest.mark.parametrize("setting", [{"DATABASE_URL": "nonsense"}, {"SCOREKEEPER_PROXY": "true"}])
def test_a_command_says_it_in_one_line(tmp_path, setting):
    assert next(iter(setting)) in Server(tmp_path, **setting).refusal("token", "Olga")

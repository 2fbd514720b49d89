import pytest
from django.core.cache import caches
from hypothesis import settings

from scorekeeper.site.garbage import collect_seldom

pytest_plugins = [
    "tests.support.fixtures",
    "tests.support.browser",
    "tests.support.services",
    "tests.support.sites",
    "tests.support.https",
]

# Each starts a real process. A test that starts one by itself carries the mark `system`.
SYSTEM_FIXTURES = {
    "server",
    "idle_server",
    "large_server",
    "either_server",
    "chromium",
    "postgresql",
    "redis",
}

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="count a skipped test as failed")
    parser.addoption("--database-only", action="store_true", help="only tests that use the test database")
    parser.addoption("--kills", type=int, default=3, help="how often the server is killed during entry")


# Before `-m` picks by the marks.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if SYSTEM_FIXTURES & set(item.fixturenames):
            item.add_marker("system")
        if item.path.parent.name == "access":
            item.add_marker("routes")
    if config.getoption("--database-only"):
        items[:] = [
            item
            for item in items
            if item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)
        ]


def pytest_collection_finish():
    collect_seldom()


@pytest.fixture(autouse=True)
def empty_caches():
    for cache in caches.all():
        cache.clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--fail-on-skip"):
        report.outcome = "failed"
        report.longrepr = f"Skipped, which counts as failed: {report.longrepr[-1]}"
    return report

import pytest
from redis import Redis

from scorekeeper.site.cache import RedisOrLocalCache


@pytest.fixture
def cache(redis, monkeypatch):
    monkeypatch.setattr(RedisOrLocalCache, "paused_until", 0)
    return RedisOrLocalCache(redis.url, {"KEY_PREFIX": f"test-{redis.port}"})


def test_clearing_spares_the_brokers_queue(cache, redis):
    with Redis.from_url(redis.url) as client:
        client.lpush("celery", "task")
        cache.set("standings", 1)
        assert client.dbsize() == 2
        cache.clear()
        assert client.keys() == [b"celery"]


def test_counting_goes_on_in_memory_without_redis(cache, redis):
    cache.set("before", 1)
    redis.stop()
    assert cache.get("before") is None
    assert (cache.add("count", 1), cache.incr("count"), cache.get_or_set("count", 9)) == (True, 2, 2)

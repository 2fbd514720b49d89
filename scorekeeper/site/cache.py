"""A Redis cache whose outage stops nothing."""

import logging
import time
from collections.abc import Callable
from typing import Any, ClassVar

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)

# So that only one request in a while waits for a Redis that hangs.
_PAUSE_SECONDS = 10


class _SharedRedisCache(RedisCache):
    def clear(self) -> None:
        """Django's own would empty the whole Redis database, with the broker's queue."""
        client = self._cache.get_client(write=True)  # type: ignore[attr-defined]
        for key in client.scan_iter(f"{self.key_prefix}:*"):
            client.delete(key)


def _or_local(name: str) -> Callable[..., Any]:
    def call(self: "RedisOrLocalCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= RedisOrLocalCache.paused_until:
            try:
                return getattr(_SharedRedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                RedisOrLocalCache.paused_until = time.monotonic() + _PAUSE_SECONDS
                logger.warning("Redis does not answer, so this process uses its own memory: %s", error)
        return getattr(self.local, name)(*args, **kwargs)

    return call


class RedisOrLocalCache(_SharedRedisCache):
    """The two stores are never compared, so a key should carry a stamp or a time."""

    paused_until: ClassVar[float] = 0

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self.local = LocMemCache(self.key_prefix, params | {"OPTIONS": params.get("LOCAL_OPTIONS", {})})

    add = _or_local("add")
    get = _or_local("get")
    set = _or_local("set")
    incr = _or_local("incr")
    touch = _or_local("touch")
    delete = _or_local("delete")
    has_key = _or_local("has_key")
    get_many = _or_local("get_many")
    set_many = _or_local("set_many")
    delete_many = _or_local("delete_many")
    clear = _or_local("clear")

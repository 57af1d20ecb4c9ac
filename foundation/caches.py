"""A cache for what must go on working while Redis is down, such as rate limits."""

import logging
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)


def _or_in_memory(name: str) -> Any:
    def method(self: RedisCache, *args: Any, **kwargs: Any) -> Any:
        try:
            return getattr(RedisCache, name)(self, *args, **kwargs)
        except RedisError as error:
            logger.warning("Redis is down, so this process keeps its own limits: %s", error)
            return getattr(LocMemCache(__name__, {"OPTIONS": {"MAX_ENTRIES": 100_000}}), name)(
                *args, **kwargs
            )

    return method


class ResilientRedisCache(RedisCache):
    """While Redis does not answer, each process uses its own memory."""

    add, get, set, incr, delete = map(_or_in_memory, ["add", "get", "set", "incr", "delete"])

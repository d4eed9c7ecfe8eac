"""Caches for a server with many threads."""

import functools
import threading
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

if TYPE_CHECKING:
    cached_property = functools.cached_property
else:

    class cached_property(functools.cached_property):
        """Without Python 3.11's lock, which makes all of a class's objects wait for a slow one."""

        def __get__(self, instance: Any, owner: type | None = None) -> Any:
            if instance is None:
                return self
            return vars(instance).setdefault(self.attrname, self.func(instance))


def shared_cache(maxsize: int) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """`lru_cache`, but of those who ask for the same thing together, one makes it while the others wait."""

    def decorate(make: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        cached: Any = functools.lru_cache(maxsize)(make)
        locks: WeakValueDictionary[Hashable, threading.Lock] = WeakValueDictionary()
        guard = threading.Lock()

        @functools.wraps(make)
        def get(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
            with guard:
                lock = locks.setdefault((arguments, *named.items()), threading.Lock())
            with lock:
                result: Result = cached(*arguments, **named)
            return result

        return get

    return decorate

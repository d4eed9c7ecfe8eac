"""A server's exports. They are made away from any request, and the latest are kept."""

import logging
import threading
from collections.abc import Hashable
from dataclasses import dataclass, field

from tutor.services.pocket.selection import Selection
from tutor.text.reasons import InputError, Reason
from tutor.web.rendering.pocket.contents import Contents, contents_of

_MOST_KEPT, _MOST_WAITING = 6, 8


@dataclass
class Build:
    total: int
    lessons_done: int = 0
    contents: Contents | None = None
    failure: Reason | None = None
    ended: threading.Event = field(default_factory=threading.Event)


class Builds:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._builds: dict[Hashable, Build] = {}

    def of(self, selection: Selection) -> Build:
        """Starts it, unless it is under way or kept. A failure is told once, and then tried again."""
        key = selection.edition, selection.is_whole, *((each.id, each.revision) for each in selection.lessons)
        with self._lock:
            build = self._builds.pop(key, None) or self._started(selection)
            if build.failure:
                raise InputError(build.failure.code, **build.failure.details)
            self._builds[key] = build
            for old in [each for each, kept in self._builds.items() if kept.ended.is_set()][:-_MOST_KEPT]:
                del self._builds[old]
        return build

    def _started(self, selection: Selection) -> Build:
        if sum(not each.ended.is_set() for each in self._builds.values()) >= _MOST_WAITING:
            raise InputError("busy")
        build = Build(len(selection.lessons))
        # A daemon, so that a server which is told to stop doesn't wait for it.
        threading.Thread(target=_make, args=(build, selection), daemon=True).start()
        return build


def _make(build: Build, selection: Selection) -> None:
    def advance() -> None:
        build.lessons_done += 1

    try:
        build.contents = contents_of(selection, advance)
    except InputError as error:
        build.failure = error.reason
    except Exception:
        logging.getLogger(__name__).exception("An export failed")
        build.failure = Reason("server-error")
    finally:
        build.ended.set()

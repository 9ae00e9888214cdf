"""Separate queues for the server's requests, so that the desk never waits behind the room.

When a clock starts or a level is posted, every phone asks for its page at once. In one queue, a sheet saved
at that moment would wait for all of them.
"""

import re

from waitress.channel import HTTPChannel
from waitress.task import ThreadedTaskDispatcher

STAFF_THREADS = 7
# Pictures are read one at a time. These threads wait their turns, so that a long PDF does not shut out a camera.
PICTURE_THREADS = 4

# Each has one thread: more would draw the pages no sooner, and take the processor from the desk. The first that fits
# is taken. The projector, the time, and whatever a team sends go with the staff.
_PUBLIC = (
    r"/t/[^/]+/(screen|news)|/e/[^/]+/(standings\.json|calendar\.ics|rules/|signup/.*|team/\d+/)?",
    r"/s/[^/]+/table\..*",  # a large season's PDF or spreadsheet takes seconds
    r"/s/.*",  # and so may its pages, while its events are being tallied
)


def _lane(threads: int) -> ThreadedTaskDispatcher:
    lane = ThreadedTaskDispatcher()
    lane.set_thread_count(threads)
    return lane


class Lanes:
    """Stands in for waitress's one dispatcher."""

    def __init__(self) -> None:
        self._lanes = {re.compile(paths): _lane(1) for paths in _PUBLIC}
        self._lanes[re.compile(r"/run/[^/]+/camera/in/.*")] = _lane(PICTURE_THREADS)
        self._lanes[re.compile(".*", re.DOTALL)] = _lane(STAFF_THREADS)

    def add_task(self, channel: HTTPChannel) -> None:
        path = getattr(channel.requests[0], "path", "")  # a request that cannot be parsed has none
        next(lane for paths, lane in self._lanes.items() if paths.fullmatch(path)).add_task(channel)

    def shutdown(self) -> None:
        for lane in self._lanes.values():
            lane.shutdown()

"""Two queues for the server's requests, so that the desk never waits behind the room.

When a clock starts or a level is posted, every phone asks for its page at once. In one queue, a sheet saved
at that moment would wait for all of them.
"""

import re

from waitress.channel import HTTPChannel
from waitress.task import ThreadedTaskDispatcher

STAFF_THREADS = 7
CROWD_THREADS = 1  # more would draw the pages no sooner, and take the processor from the desk

# A phone's poll, the public pages and sign-up. The projector, the time, and whatever a team sends go with the staff.
_CROWD = re.compile(
    r"/t/[^/]+/(screen|news)|/e/[^/]+/(standings\.json|calendar\.ics|rules/|signup/.*|team/\d+/)?|/s/.*"
)


class Lanes:
    """Stands in for waitress's one dispatcher."""

    def __init__(self) -> None:
        self.staff, self.crowd = ThreadedTaskDispatcher(), ThreadedTaskDispatcher()
        self.staff.set_thread_count(STAFF_THREADS)
        self.crowd.set_thread_count(CROWD_THREADS)

    def add_task(self, channel: HTTPChannel) -> None:
        path = getattr(channel.requests[0], "path", "")  # a request that cannot be parsed has none
        (self.crowd if _CROWD.fullmatch(path) else self.staff).add_task(channel)

    def shutdown(self) -> None:
        self.staff.shutdown()
        self.crowd.shutdown()

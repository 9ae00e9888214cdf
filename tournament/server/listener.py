"""waitress, on a socket that can be moved between this machine alone and the whole hall while it runs."""

import errno
import logging
import socket
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from wsgiref.types import WSGIApplication

from django.conf import settings
from waitress.server import TcpWSGIServer

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.server.lanes import Lanes

LAPTOP, EVERYWHERE = "127.0.0.1", "0.0.0.0"
CONNECTIONS = 500 if sys.platform == "win32" else 2000  # Windows cannot watch more than 512 sockets
IDLE_SECONDS = 30


class Server(TcpWSGIServer):
    def __init__(self, application: WSGIApplication, port: int) -> None:
        listener = _bound(LAPTOP, port)
        self.port = listener.getsockname()[1]
        self.chores: list[Callable[[], None]] = []
        self.loop_thread = threading.current_thread()
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no news
        super().__init__(
            application,
            _sock=listener,
            bind_socket=False,
            sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
            dispatcher=Lanes(),
            connection_limit=_room_for_connections(),
            asyncore_use_poll=True,
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=IDLE_SECONDS // 3,
            max_request_body_size=limits.BACKUP_BYTES * 5 // 4,  # below this, a page of ours explains it
            clear_untrusted_proxy_headers=False,  # Django reads them only when hosted
            ident="bidwhist",
        )

    def maintenance(self, now: float) -> None:
        """waitress's loop comes here every few seconds."""
        super().maintenance(now)
        for chore in self.chores:
            chore()

    def listen_to_hall(self, wanted: bool) -> None:
        """Listens to the whole network, or to this machine alone.

        A page's thread waits while waitress's loop does it.
        """
        if threading.current_thread() is self.loop_thread:
            self._move(wanted)
            return
        done: Future[None] = Future()

        def move() -> None:
            try:
                self._move(wanted)
                done.set_result(None)
            except Exception as error:
                done.set_exception(error)

        self.trigger.pull_trigger(move)
        done.result()

    def _move(self, to_hall: bool) -> None:
        self.del_channel()
        self.socket.close()
        try:
            self._take(_bound(EVERYWHERE if to_hall else LAPTOP, self.port))
        except Refused:
            self._take(_bound(LAPTOP, self.port))
            raise
        for channel in self.active_channels.values():
            if not to_hall and channel.addr[0] != LAPTOP:
                channel.close_when_flushed = True  # a phone would otherwise keep the connection it has

    def _take(self, listener: socket.socket) -> None:
        listener.setblocking(False)
        self.set_socket(listener)
        self.accept_connections()

    def set_reuse_addr(self) -> None:
        """`_bound` has seen to it. On Windows this option would let another program share the port."""


def _bound(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        why = (
            "Another program is using" if error.errno == errno.EADDRINUSE else "This computer does not allow"
        )
        other = port + 1 if 1024 <= port < 65535 else settings.PORT
        raise Refused(
            f"{why} port {port}. Start on another, for instance with: serve --port {other}"
        ) from error


def _room_for_connections() -> int:
    """A Mac allows a program 256 open files until it asks for more, and every phone needs one."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    wanted = 2 * CONNECTIONS
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= allowed < wanted:
        with suppress(ValueError, OSError):
            raised = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, most))
            allowed = raised
        return allowed // 2
    return CONNECTIONS

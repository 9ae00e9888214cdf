"""The server that browser tests talk to: waitress and whitenoise, as in a hall, in a thread of the test's process."""

import threading

from django.core.wsgi import get_wsgi_application
from waitress import create_server


class Server:
    def __init__(self):
        self._application = get_wsgi_application()
        self._quiet, self._working, self._is_open = threading.Condition(), 0, False
        self._server = create_server(
            self._answer, host="127.0.0.1", port=0, threads=6, asyncore_use_poll=True
        )
        self.port = self._server.effective_port
        threading.Thread(target=self._server.run, daemon=True).start()

    def open(self):
        self._is_open = True

    def close(self):
        """Waits for the requests under way, and turns away those still on the wire.

        A page polls until the moment that it is closed. Such a request would otherwise run while the test's
        rows are being deleted, or after the next test has made its own.
        """
        with self._quiet:
            self._is_open = False
            assert self._quiet.wait_for(lambda: not self._working, timeout=60)

    def _answer(self, environ, start_response):
        with self._quiet:
            if not self._is_open:
                start_response("503 Between tests", [])
                return []
            self._working += 1
        try:
            return self._application(environ, start_response)
        finally:
            with self._quiet:
                self._working -= 1
                self._quiet.notify_all()

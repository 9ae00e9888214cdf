import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from django.urls import reverse

from tournament.server.lanes import STAFF_THREADS
from tournament.server.listener import Server


@pytest.mark.parametrize(
    ("route", "parts"),
    [
        ("team_screen", ["CODE"]),
        ("public_event", ["day"]),
        ("public_team", ["day", 3]),
        ("signup", ["day"]),
        ("signup_cancel", ["day", "token"]),
        ("camera_files", ["day"]),
        ("camera_frame", ["day"]),
        ("public_season", ["winter"]),
        ("season_pdf", ["winter"]),
        ("season_export", ["winter", "xlsx"]),
    ],
)
def test_the_desk_and_the_projector_are_answered_while_the_whole_room_waits(route, parts):
    crowded, released = reverse(route, args=parts), threading.Event()

    def application(environ, start_response):
        if environ["PATH_INFO"] == crowded:
            released.wait()
        start_response("204 No Content", [])
        return []

    def ask(path):
        connection = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=30)))
        connection.request("GET", path)
        return connection

    def stop():
        released.set()
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: server.asyncore.close_all(server._map))

    server = Server(application, 0)
    threading.Thread(target=server.run, daemon=True).start()
    with ExitStack() as stack:
        stack.callback(stop)
        phones = [ask(crowded) for _ in range(2 * STAFF_THREADS)]
        for name in ("desk", "projector", "pulse"):
            assert ask(reverse(name, args=["day"])).getresponse().status == 204
        if "season" in route:
            assert ask(reverse("team_screen", args=["CODE"])).getresponse().status == 204
        if route.startswith("season"):
            assert ask(reverse("public_season", args=["winter"])).getresponse().status == 204
        released.set()
        assert {phone.getresponse().status for phone in phones} == {204}

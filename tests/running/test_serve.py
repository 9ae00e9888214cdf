"""The real server: its port, its switch to the hall, and hosting."""

import socket
import sys

import pytest

from tests.running.program import NAME, PASSWORD
from tests.running.visitor import HALL

needs_a_second_address = pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has only 127.0.0.1")


def test_it_serves_pages_and_styles_and_stops_when_asked(program):
    with program.serving() as server:
        visitor = server.visitor()
        assert visitor.get("/login/").headers["Location"] == "/welcome/"
        assert "default-src 'self'" in visitor.get("/welcome/").headers["Content-Security-Policy"]
        assert "--felt" in visitor.get("/static/style.css").text
        assert "No such page" in visitor.get("/nowhere/").text
        server.process.terminate()
        assert server.process.wait(60) == 0 or sys.platform == "win32"


@pytest.mark.skipif(sys.platform == "win32", reason="uses echo as the browser")
def test_it_opens_the_browser_at_its_address(program):
    with program.start("--port", 0, environment={"BROWSER": "echo"}) as process:
        try:
            assert process.stdout.readline().strip() == process.stderr.readline().split()[-1]
        finally:
            process.kill()


def test_a_taken_port_is_named_with_the_cure(program):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        said = program.run("serve", "--no-browser", "--port", port, status=1).stderr
    assert f"Another program is using port {port}" in said
    assert "--port" in said


def test_a_second_start_points_to_the_first(program):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with program.serving(port=port) as server:
        said = program.run("--no-browser", "--port", port, status=1).stderr  # with no command, it serves
        assert f"already running, at {server.url}/" in said


@needs_a_second_address
def test_the_switch_opens_and_shuts_the_hall_without_a_restart(program):
    program.make_login()
    with program.serving() as server:
        director, phone = server.director(), server.visitor(place=HALL)
        for _ in range(2):
            with pytest.raises(ConnectionRefusedError):
                phone.get("/login/")
            director.post("/hall/", {"open": ""})
            assert "Close to the hall" in director.get("/hall/").text
            assert phone.get("/login/", {"Host": "elsewhere.example"}).status == 400
            held = phone.connection()
            held.request("GET", "/login/", headers={"Host": "localhost"})
            assert b"Others on this network" in held.getresponse().read()
            director.post("/hall/", {"shut": ""})
            assert held.sock.recv(1) == b"", "a phone kept its connection"
            held.close()
    assert program.faults() == ""


@needs_a_second_address
def test_the_hall_cannot_make_the_first_login_or_restore(program):
    with program.serving("--hall") as server:
        phone = server.visitor(place=HALL, cookies={"csrftoken": "a" * 32})
        typed = {"username": NAME, "password1": PASSWORD, "password2": PASSWORD}
        assert "Not ready yet" in phone.post("/welcome/", typed).text
        assert phone.get("/backups/restore/").status == 302
    assert program.sql("SELECT count(*) FROM auth_user") == [(0,)]


def test_hosted_two_processes_share_a_sign_in_and_trust_nobody_for_being_the_proxy(program):
    hosted = {"BIDWHIST_URL": "https://whist.example.org"}
    proxy = {
        "Host": "whist.example.org",
        "Origin": "https://whist.example.org",
        "X-Forwarded-Proto": "https",
        "X-Forwarded-For": "198.51.100.7",
    }
    with program.serving(environment=hosted) as one, program.serving(environment=hosted) as other:
        assert "reset_password" in one.visitor(headers=proxy).get("/welcome/").text
        plain = one.visitor(headers={"Host": "whist.example.org"}).get("/login/")
        assert plain.headers["Location"] == "https://whist.example.org/login/"
        program.make_login()
        director = one.director(headers=proxy)
        page = other.visitor(headers=proxy, cookies=director.cookies).get("/hall/")
        assert "QR code for https://whist.example.org/" in page.text
        assert "Strict-Transport-Security" in page.headers

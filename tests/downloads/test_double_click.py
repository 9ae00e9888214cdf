"""The icon: starting, a second click, quitting, failing, a crash, and older and newer data."""

import random
import socket
import sys
import threading
import zipfile
from http.client import HTTPException
from urllib.parse import urlsplit

import pytest

from tests.downloads.laptops import NAME, wait_for
from tests.releases import FOLDER
from tests.running import desk
from tests.running.program import signed_in
from tests.running.visitor import HALL, Visitor


def visitor_at(url):
    return Visitor(urlsplit(url).port)


def director_at(url):
    return signed_in(visitor_at(url))


def quit_at(laptop, url):
    visitor = visitor_at(url)
    visitor.get("/quit/")
    assert "double-click its icon again" in visitor.post("/quit/").text
    wait_for(lambda: not laptop.servers())


def test_impatient_clicks_start_one_copy_and_quit_stops_it(laptop):
    with laptop.click() as first, laptop.click() as second:
        assert (first.wait(300), second.wait(300)) == (0, 0)
    wait_for(lambda: len(laptop.shown()) == 2)
    url = laptop.double_click()
    assert {line.strip() for line in laptop.shown()} == {url}
    assert len(laptop.servers()) == 1
    assert "Make my login" in visitor_at(url).get("/welcome/").text
    quit_at(laptop, url)
    assert laptop.double_click() == url
    assert laptop.faults() == ""


def test_a_port_that_another_program_has_is_passed_over(laptop):
    usual = laptop.double_click()
    quit_at(laptop, usual)
    with socket.create_server(("127.0.0.1", urlsplit(usual).port)):
        other = laptop.double_click()
    assert usual != other == laptop.double_click()


def test_older_data_is_backed_up_and_opened_and_newer_data_is_refused(laptop):
    laptop.home.mkdir()
    with zipfile.ZipFile(FOLDER / "1.0.0.bidwhist") as stored:
        (laptop.home / "bidwhist.sqlite3").write_bytes(stored.read("data.sqlite3"))
    url = laptop.double_click()
    assert director_at(url).get("/run/demo/").status == 200
    assert len(list(laptop.home.glob("backups/*before-an-upgrade.bidwhist"))) == 1
    quit_at(laptop, url)

    laptop.sql(
        "INSERT INTO django_migrations (app, name, applied) VALUES ('tournament', '9999_later', '2030-01-01')"
    )
    data = (laptop.home / "bidwhist.sqlite3").read_bytes()
    said = laptop.failed_click()
    assert "saved by a newer release" in said
    assert f"The log is {laptop.spelled(laptop.home / 'start.log')}" in said
    assert (laptop.home / "bidwhist.sqlite3").read_bytes() == data


def test_repair_cures_a_damaged_database_and_a_forgotten_password(laptop):
    laptop.make_login()
    laptop.make_event("cup", 4)
    (laptop.home / "bidwhist.sqlite3").write_bytes(b"spoiled" * 1000)
    assert "double-click Repair" in laptop.failed_click()
    assert "Restored" in laptop.run("repair", typed="yes\n").stderr
    assert len(laptop.export("cup", "teams")) == 4
    laptop.run("repair", typed="yes\nfour uptown, café\n")
    url = laptop.double_click()
    assert "double-click <strong>Repair" in visitor_at(url).get("/login/").text
    signed_in(visitor_at(url), "four uptown, café")


def test_killed_while_sheets_are_being_saved_it_loses_none_that_it_acknowledged(laptop):
    laptop.make_login()
    laptop.make_event("cup", 200, "--rules", "open", "--level", "Only:all:8")
    waiting, acknowledged = desk.tables_of(laptop, "cup"), set()
    for moment in range(5):
        director = director_at(laptop.double_click())
        (server,) = laptop.servers()
        kill = threading.Timer(random.Random(moment).uniform(0.2, 0.8), server.kill)
        try:
            for saves in range(len(waiting)):
                table = waiting.pop()
                assert desk.was_saved(desk.enter_sheet(director, "cup", table.number, (table.a, table.b)))
                acknowledged.add((table.number, (table.a, table.b), True))
                if not saves:
                    kill.start()
        except (OSError, HTTPException):
            wait_for(lambda: not laptop.servers())
        assert waiting, "The kill came too late."
    quit_at(laptop, laptop.double_click())
    stored = {(each.sheet, each.points, each.is_current) for each in desk.versions_of(laptop, "cup")}
    assert acknowledged <= stored
    assert len(stored - acknowledged) <= 5 and all(is_current for *_, is_current in stored)
    assert laptop.sql("PRAGMA integrity_check") == [("ok",)]
    assert laptop.faults() == ""


def test_windows_stays_awake_and_the_hall_page_tells_of_the_firewall_and_the_first_phone(windows):
    windows.make_login()
    director = director_at(windows.double_click())
    director.post("/hall/", {"open": ""})
    page = director.get("/hall/").text
    assert "Windows will ask" in page and "The program keeps it awake" in page
    assert "No phone has gotten through" in page
    assert Visitor(director.port, place=HALL).get("/login/", {"Host": "localhost"}).status == 200
    assert "A phone got through" in director.get("/hall/arrivals/").text


@pytest.mark.skipif(sys.platform == "win32", reason="Windows moves no folder whose program is running")
def test_a_copy_whose_folder_goes_away_stops_so_that_the_icon_works_again(laptop):
    laptop.make_login()
    laptop.double_click()
    place = laptop.top.parent.rename(laptop.top.parent.with_name("pulled out"))
    try:
        wait_for(lambda: not laptop.servers(), seconds=60)
    finally:
        place.rename(laptop.top.parent)
    assert "folder went away" in (laptop.home / "start.log").read_text(encoding="utf-8")
    assert director_at(laptop.double_click()).get("/backups/").status == 200


def test_an_icon_still_inside_the_zip_says_to_extract_it(windows):
    alone = windows.home.with_name(f"{NAME}.exe")
    alone.write_bytes((windows.top / alone.name).read_bytes())
    assert "Extract All" in windows.failed_click(windows.program(alone))

from types import SimpleNamespace

import ifaddr
import psutil
import pytest
from django.test import Client

from tests.factories import make_event
from tournament.laptop.hall import network
from tournament.laptop.hall.address import hall_url
from tournament.laptop.hall.switch import LOOK_EVERY, HallSwitch, hall_switch
from tournament.pages.common.qr import qr_svg
from tournament.pages.hall import views
from tournament.subjects.staff.logins import make_owner


@pytest.fixture
def laptop(monkeypatch, settings, tmp_path, db, client):
    """A laptop whose network and clock are ours to change, with its owner signed in."""
    laptop = SimpleNamespace(addresses=["192.168.1.5"], now=0, listening=[])
    settings.HOME, settings.ALLOWED_HOSTS = tmp_path, ["testserver"]
    monkeypatch.setattr(network, "own_addresses", lambda: laptop.addresses)
    for name, value in vars(HallSwitch(lambda: laptop.now)).items():
        monkeypatch.setattr(hall_switch, name, value)
    hall_switch.fit(8000, laptop.listening.append)
    client.force_login(make_owner("Pat", "seven no trump"))
    return laptop


def move(laptop, *addresses):
    laptop.addresses = list(addresses)
    laptop.now += LOOK_EVERY


def test_the_address_is_given_only_while_the_hall_is_open(client, laptop):
    assert hall_url() is None
    for _double_click in range(2):
        page = client.post("/hall/", {"open": ""}, follow=True).text
    assert hall_url() == "http://192.168.1.5:8000"
    assert "QR code for http://192.168.1.5:8000/" in page
    client.post("/hall/", {"shut": ""})
    assert (hall_url(), laptop.listening) == (None, [True, False])


def test_the_switch_works_only_at_the_laptop(client, laptop):
    assert "on the laptop" in client.post("/hall/", {"open": ""}, follow=True, REMOTE_ADDR="192.168.1.9").text
    assert laptop.listening == []


def test_the_hosts_follow_the_address(client, laptop):
    def answered():
        hosts = ("192.168.1.5", "10.0.0.2", "elsewhere.example")
        return [host for host in hosts if client.get("/login/", HTTP_HOST=f"{host}:8000").status_code != 400]

    assert answered() == []
    hall_switch.open()
    assert answered() == ["192.168.1.5"]
    move(laptop, "10.0.0.2")
    assert answered() == ["10.0.0.2"]
    hall_switch.shut()
    assert answered() == []


def test_staff_are_warned_of_a_new_address_until_it_is_taken_up(client, laptop):
    home = f"/run/{make_event().slug}/"
    hall_switch.open()
    assert "address has changed" not in client.get(home).text
    move(laptop)
    assert "on no network" in client.get(home).text
    move(laptop, "10.0.0.2")
    assert "address has changed" in client.get(home).text
    assert "address has changed" in client.get("/hall/warnings/").text
    assert hall_url() == "http://10.0.0.2:8000"
    assert "no longer has" in client.post("/hall/", {"address": "http://192.168.1.5:8000"}, follow=True).text
    client.post("/hall/", {"address": "http://10.0.0.2:8000"})
    assert "address has changed" not in client.get(home).text


def test_a_second_network_does_not_move_the_address(laptop):
    hall_switch.open()
    move(laptop, "192.168.0.9", "192.168.1.5")
    hall_switch.keep_watch()
    assert (hall_url(), hall_switch.has_moved) == ("http://192.168.1.5:8000", False)


def test_a_change_across_a_restart_is_noticed(laptop):
    hall_switch.open()
    move(laptop, "10.0.0.2")
    restarted = HallSwitch()
    restarted.fit(8000, laptop.listening.append)
    restarted.open()
    assert restarted.has_moved


@pytest.mark.parametrize("answer", ["open", "shut"])
def test_after_a_restart_the_director_is_told_once_that_the_hall_is_closed(client, laptop, answer):
    def told_after_a_restart():
        hall_switch.is_open = False
        hall_switch.fit(8000, laptop.listening.append)
        return "Open it again" in client.get(today).text

    today = f"/run/{make_event().slug}/"
    assert not told_after_a_restart()
    hall_switch.open()
    assert told_after_a_restart()
    client.post("/hall/", {answer: ""})
    assert "Open it again" not in client.get(today).text
    assert hall_switch.is_open == told_after_a_restart() == (answer == "open")


def test_the_halls_adapter_comes_before_virtual_ones(monkeypatch):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vboxnet0": "192.168.56.1", "en5": "169.254.3.3"}
    found = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name), ifaddr.IP(("fe80::1", 0, 1), 64, name)])
        for name, address in {**adapters, "wlan0": "10.0.0.2"}.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", dict)
    assert network.own_addresses() == ["10.0.0.2", "192.168.56.1", "172.17.0.1"]


def test_an_unplugged_adapter_on_windows_is_not_given_to_phones(monkeypatch):
    """There both libraries know an adapter by the name that Windows shows, and ifaddr by its maker's too."""
    adapters = [
        ("Realtek PCIe GbE", "Ethernet", "192.168.1.20", False),
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1", True),
        ("Intel Wi-Fi 6", "Wi-Fi", "10.0.0.2", True),
    ]
    found = [ifaddr.Adapter("{id}", maker, [ifaddr.IP(ip, 24, name)]) for maker, name, ip, _ in adapters]
    states = {name: SimpleNamespace(isup=is_up) for _, name, _, is_up in adapters}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert network.own_addresses() == ["10.0.0.2", "192.168.56.1"]


def test_a_qr_codes_label_stays_text():
    assert 'aria-label="QR code for &quot;&gt;&lt;b&gt;"' in qr_svg('"><b>')


def test_the_page_shows_when_the_first_phone_got_through(client, laptop, server_time):
    def visit(address, path="/login/"):
        Client().get(path, REMOTE_ADDR=address)
        return client.get("/hall/arrivals/")

    hall_switch.open()
    assert "No phone has gotten through" in client.get("/hall/").text
    assert visit("192.168.1.5").status_code == 204, "That is the laptop itself."
    assert visit("192.168.1.1", "/a-routers-probe").status_code == 204
    first = server_time.now
    assert first.isoformat() in visit("192.168.1.9").text
    server_time.passes(minutes=5)
    assert first.isoformat() in visit("192.168.1.10").text
    assert "A phone got through" in client.get("/hall/").text
    assert "hx-get" not in client.get("/hall/arrivals/").text

    move(laptop, "10.0.0.2")
    assert "No phone" in client.post("/hall/", {"address": "http://10.0.0.2:8000"}, follow=True).text
    visit("10.0.0.3")
    hall_switch.shut()
    assert "No phone" in client.post("/hall/", {"open": ""}, follow=True).text


@pytest.mark.parametrize(
    ("system", "words"),
    [("win32", "Windows will ask"), ("darwin", "Your Mac may ask"), ("linux", "allow port 8000 ")],
)
def test_the_firewalls_question_is_explained_before_it_is_asked(client, laptop, monkeypatch, system, words):
    monkeypatch.setattr(views, "sys", SimpleNamespace(platform=system))
    assert words in client.get("/hall/").text

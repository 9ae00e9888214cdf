from playwright.sync_api import expect

from tests.browser.tools import PHONE, accessibility_faults, scrolls_sideways
from tests.factories import PASSWORD, make_event
from tournament.laptop.backups import actions
from tournament.laptop.hall import network
from tournament.laptop.hall.switch import HallSwitch, hall_switch
from tournament.models import Event


def test_from_the_first_login_to_a_backup_restored(new_page, settings, tmp_path, monkeypatch):
    settings.HOME, settings.ALLOWED_HOSTS = tmp_path, list(settings.ALLOWED_HOSTS)
    monkeypatch.setattr(network, "own_addresses", lambda: ["192.168.1.5", "10.0.0.2"])
    for name, value in vars(HallSwitch()).items():
        monkeypatch.setattr(hall_switch, name, value)
    hall_switch.fit(8000, lambda to_hall: None)
    page, faults = new_page(size=PHONE), []

    def press(name, role="button"):
        faults.extend(accessibility_faults(page))
        assert not scrolls_sideways(page), page.url
        with page.expect_navigation():
            page.get_by_role(role, name=name).first.click()

    page.goto("/")
    page.get_by_label("Your name").fill("Pat")
    page.get_by_label("New password", exact=True).fill(PASSWORD)
    page.get_by_label("New password again").fill(PASSWORD)
    press("Make my login")
    press("Hall network", "link")
    press("Open to the hall")
    expect(page.get_by_role("img", name="QR code for http://192.168.1.5:8000/")).to_be_visible()
    press("Logins", "link")
    press("give other directors a login", "link")
    press("Backups", "link")
    press("Back up now")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download a backup").click()
    file = download.value.path()
    make_event()
    press("Restore from a file", "link")
    page.get_by_label("Backup file").set_input_files(file)
    press("See what it holds")
    expect(page.get_by_text("No event.")).to_be_visible()
    press("Restore this backup")
    expect(page.get_by_text("The backup is restored")).to_be_visible()
    assert not Event.objects.exists()
    press("Sign out")
    assert faults + accessibility_faults(page) == []


def test_a_form_that_met_a_full_disk_is_sent_again_with_one_click(page, settings, tmp_path, monkeypatch):
    def full(place):
        raise OSError(28, "No space left on device")

    settings.HOME = tmp_path
    page.expected_errors.append("503")
    page.goto("/backups/")
    page.get_by_label("Second folder").fill(str(tmp_path))
    with monkeypatch.context() as disk:
        disk.setattr(actions, "choose_second_folder", full)
        page.get_by_role("button", name="Use this folder").click()
        expect(page.get_by_text("The disk is full")).to_be_visible()
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Send it again").click()
    expect(page.get_by_text(f"A backup is now in {tmp_path}")).to_be_visible()

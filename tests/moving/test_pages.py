"""Downloading an event, and bringing one in after a preview."""

import random
import zipfile
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.access.visits import Fields
from tests.factories import BY, UserFactory
from tests.moving import events
from tests.moving.events import SLUG
from tournament.base import limits
from tournament.day.arrivals import add_teams
from tournament.day.deleting_events import delete_event
from tournament.laptop.backups import folders, places
from tournament.models import Event, Player, Role
from tournament.subjects.signups.opening import takes_signups
from tournament.subjects.teams.signups import Signup

BRING_IN = "/bring-in/"


@pytest.fixture
def spring(transactional_db, settings, tmp_path):
    settings.HOME = tmp_path
    return events.signing_up()


def download(client, **form):
    return client.post(reverse("export_event", args=[SLUG]), form).getvalue()


def preview(client, data):
    return client.post(BRING_IN, {"file": SimpleUploadedFile("spring.bidwhist-event", data)})


def confirm(client, page):
    answer = page.text.partition('name="answer" value="')[2].partition('"')[0]
    return client.post(BRING_IN, Fields(page.text).values | {"answer": answer}, follow=True)


def test_the_download_offers_to_close_sign_up(spring, director):
    address = reverse("export_event", args=[SLUG])
    page = director.get(address).text
    assert "holds phone numbers" in page and Fields(page).values == {"close_signup": "on"}
    download(director)
    assert takes_signups(Event.objects.get())
    download(director, close_signup="on")
    assert not takes_signups(Event.objects.get()) and "close_signup" not in director.get(address).text


def test_sign_up_is_open_where_the_file_arrives_even_after_a_second_download(spring, director):
    download(director, close_signup="on")
    page = preview(director, download(director, close_signup="on"))
    assert "The file has everything that was done here." in page.text
    assert "Sign-up is open, and goes on here." in confirm(director, page).text
    assert takes_signups(Event.objects.get())


def test_whoever_brings_it_in_directs_it_and_a_double_click_counts_once(spring, director):
    data = download(director)
    delete_event(spring)
    director.force_login(lee := UserFactory(is_staff=True))
    page = preview(director, data)
    assert "Players: 0 known, 2 new." in page.text
    assert not Event.objects.exists() and not Player.objects.exists()
    for _ in range(2):
        assert confirm(director, page).request["PATH_INFO"] == reverse("event_home", args=[SLUG])
    assert list(Event.objects.get().staff.values_list("user", "role")) == [(lee.pk, Role.DIRECTOR)]


def test_a_copy_is_replaced_only_as_it_was_previewed(spring, director):
    page = preview(director, download(director))
    assert "The file has everything that was done here." in page.text
    add_teams(spring, [Signup(2, "<Walk-ins>")], by=BY)
    page = confirm(director, page)
    assert "changed since you looked" in page.text and "1 team: #2 &lt;Walk-ins&gt;" in page.text
    assert spring.teams.count() == 2 and not folders.kept_in(places.own_folder())
    assert "kept under Backups" in confirm(director, page).text
    confirm(director, page)
    assert spring.teams.count() == len(folders.kept_in(places.own_folder())) == 1


def test_only_its_own_directors_replace_an_event(spring, director):
    page = preview(director, data := download(director))
    director.force_login(UserFactory(is_staff=True))
    for answer in (preview(director, data), confirm(director, page)):
        assert "only one of its directors" in answer.text
    assert not spring.staff.exists()


def test_the_restore_page_names_an_events_file(spring, director):
    file = SimpleUploadedFile("spring.bidwhist-event", download(director))
    assert "Bring in an event" in director.post(reverse("restore"), {"file": file}).text


def test_the_page_takes_as_large_a_file_as_the_command(spring, director):
    file = BytesIO(download(director))
    with zipfile.ZipFile(file, "a") as zipped:
        zipped.writestr("ballast", random.Random(1).randbytes(limits.EVENT_FILE_BYTES - 20_000))
    delete_event(spring)
    assert "Brought in" in confirm(director, preview(director, file.getvalue())).text

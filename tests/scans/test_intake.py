import random

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from tests.camera.pictures import as_file, picture_of
from tests.factories import drawn_event, play_sheet, tables
from tournament.base import limits
from tournament.models import Scan


def test_a_plain_form_reads_files_and_names_those_that_it_could_not(director):
    event = drawn_event(4, "First set:all:1")
    sheet = as_file(picture_of(tables(event)[0], play_sheet(event.rules, random.Random(1))))
    files = [SimpleUploadedFile("a.png", sheet), SimpleUploadedFile("b.png", b"")]
    page = director.post(reverse("camera_files", args=[event.slug]), {"pictures": files}, follow=True)
    assert "Read 1 sheet." in page.text
    assert "b.png is empty" in page.text
    assert Scan.objects.get().file == "a.png"


def test_a_frame_of_an_empty_room_keeps_nothing_and_says_nothing(director):
    event = drawn_event(4, "First set:all:1")
    frame = SimpleUploadedFile("frame.jpg", as_file(Image.new("L", (640, 480), 90), "JPEG"))
    answer = director.post(reverse("camera_frame", args=[event.slug]), {"frame": frame})
    assert answer.json() == {"sheets": [], "hint": ""}
    assert not Scan.objects.exists()


def test_only_staff_may_send_a_scanners_large_file(director):
    url = reverse("camera_files", args=[drawn_event(4, "First set:all:1").slug])

    def status(size):
        return director.post(url, "", "text/plain", CONTENT_LENGTH=str(size)).status_code

    assert status(limits.PICTURE_FILE_BYTES) == 302
    assert status(2 * limits.PICTURE_FILE_BYTES) == 413
    director.logout()
    assert status(limits.PICTURE_FILE_BYTES) == 413

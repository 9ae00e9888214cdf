import sys

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.backups.tools import backed_up, everything
from tests.factories import PASSWORD, drawn_event, make_event, play, save, tables, totals
from tournament.laptop.backups import folders, places
from tournament.models import Event, Match


def upload(data):
    return {"file": SimpleUploadedFile("whist.bidwhist", data)}


def slugs():
    return sorted(Event.objects.values_list("slug", flat=True))


def test_a_download_restores_and_the_director_stays_signed_in(director):
    make_event(slug="old")
    data = director.get("/backups/download/").getvalue()
    make_event(slug="new")
    assert director.post(director.post("/backups/restore/", upload(data)).url).url == "/"
    assert slugs() == ["old"]
    page = director.get("/backups/").text
    assert "Before a restore" in page and "It holds Test Marathon (0 sheets)." in page


def test_an_upload_shows_what_it_holds_beside_what_it_would_replace(director, home):
    event = drawn_event(4)
    play(event, 1)
    data = backed_up()
    play(event, 2)
    before = everything()
    asking = director.post("/backups/restore/", upload(data)).url
    in_the_backup, here_now = director.get(asking).text.split("Here now")
    assert "2 sheets in" in in_the_backup and "4 sheets in" in here_now
    assert everything() == before
    director.post(asking)
    assert Match.objects.exclude(sheet=None).count() == 2
    assert not list(home.glob("*.bidwhist"))


def test_a_correction_that_a_restore_would_undo_is_listed(director):
    match = tables(drawn_event(4))[0]
    save(match, totals(8, 20))
    asking = director.post("/backups/restore/", upload(backed_up())).url
    assert "would be undone" not in director.get(asking).text
    save(match, totals(20, 8), reason="Sides swapped")
    assert "Sides swapped" in director.get(asking).text.split("1 change would be undone")[1]


def test_a_page_left_open_never_restores_a_later_upload(director):
    make_event(slug="old")
    data = backed_up()
    make_event(slug="new")
    first = director.post("/backups/restore/", upload(data)).url
    director.post("/backups/restore/", upload(data))
    for stale in (first, "/backups/restore/?upload=secret_key"):
        assert "Choose it again" in director.post(stale, follow=True).text
    assert slugs() == ["new", "old"]


def test_a_damaged_one_from_the_list_is_refused_before_the_question(director):
    director.post("/backups/", {"now": ""})
    [kept] = folders.kept_in(places.own_folder())
    kept.path.write_bytes(b"damaged")
    page = director.get("/backups/restore/", {"name": kept.path.name}, follow=True).text
    assert "it is damaged" in page and "Restore this backup" not in page


def test_one_from_the_list_restores_only_when_confirmed(director):
    director.post("/backups/", {"now": ""})
    [kept] = folders.kept_in(places.own_folder())
    make_event(slug="new")
    assert director.get("/backups/download/", {"name": kept.path.name}).getvalue() == kept.path.read_bytes()
    assert "replaces everything here" in director.get("/backups/restore/", {"name": kept.path.name}).text
    assert slugs() == ["new"]
    director.post(f"/backups/restore/?name={kept.path.name}")
    assert slugs() == []


def test_only_listed_files_are_given_out(director, home):
    (home / "secret_key").write_text("secret")
    assert director.get("/backups/download/", {"name": "../secret_key"}).status_code == 404


def test_the_wrong_file_is_refused_on_the_page(director):
    make_event(slug="cup")
    assert "not a Bid Whist Director backup" in director.post("/backups/restore/", upload(b"team\nAces")).text
    assert slugs() == ["cup"]


def test_a_spare_laptop_restores_before_it_has_a_login_and_never_after(client, owner):
    data = backed_up()
    User.objects.all().delete()
    assert client.post("/backups/restore/", upload(data)).url == "/"
    assert client.get("/backups/restore/").url.startswith("/login/")
    assert client.post("/login/", {"username": "director", "password": PASSWORD}).status_code == 302


@pytest.mark.parametrize("place", ["relative", "/no/such/stick", "~nobody-at-all/x", "x" * 900])
def test_a_second_folder_that_is_not_there_is_refused_and_stays_typed(director, place):
    page = director.post("/backups/", {"folder": place}).text
    assert "There is no folder" in page
    assert f'value="{place}"' in page
    assert places.second_folder() is None


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has drive letters")
@pytest.mark.parametrize("typed", ["{}", "{}\\", "USB Drive ({})"])
def test_a_drive_letter_is_the_top_of_that_drive(director, tmp_path, monkeypatch, typed):
    monkeypatch.setattr(folders, "copy_to", lambda *_: None)
    director.post("/backups/", {"folder": typed.format(tmp_path.drive)})
    assert str(places.second_folder()) == tmp_path.anchor


def test_a_second_folder_is_chosen_and_given_up(director, tmp_path):
    director.post("/backups/", {"folder": f'"{tmp_path}"'})
    assert (places.second_folder(), len(folders.kept_in(tmp_path))) == (tmp_path, 1)
    director.post("/backups/", {"folder": ""})
    assert places.second_folder() is None

import io
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db.models import F
from django.test import Client

from tests.factories import make_event
from tournament.base import limits
from tournament.subjects.staff import logins

pytestmark = pytest.mark.django_db
PASSWORD = "seven no trump"
PHONE = {"REMOTE_ADDR": "192.168.1.44"}


def new(name, password=PASSWORD, again=None):
    return {"username": name, "password1": password, "password2": again or password}


def sign_in(name="Pat Jones", password=PASSWORD, to="/login/", **device):
    return Client().post(to, {"username": name, "password": password}, **device)


@pytest.fixture
def pat(client):
    owner = logins.make_owner("Pat Jones", PASSWORD)
    client.force_login(owner)
    return owner


def test_the_first_page_makes_the_owner_once(client):
    assert "Make my login" in client.get("/", follow=True).text
    assert client.post("/welcome/", new("Pat Jones")).url == "/"
    assert client.get("/backups/").status_code == 200
    Client().post("/welcome/", new("Second"))
    assert [(user.first_name, user.is_superuser) for user in User.objects.all()] == [("Pat Jones", True)]


@pytest.mark.parametrize("device", [PHONE, {"HTTP_X_FORWARDED_FOR": "127.0.0.1"}])
def test_only_this_machine_makes_it(client, device):
    assert client.post("/welcome/", new("Prankster"), **device).status_code == 403
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        (new("Pat", "short"), "too short"),
        (new("Pat", "password"), "too common"),
        (new("Pat", again="x"), "differ"),
    ],
)
def test_a_poor_password_is_refused_and_the_name_stays(client, typed, problem):
    page = client.post("/welcome/", typed).text
    assert problem in page
    assert 'value="Pat"' in page
    assert not User.objects.exists()


def test_a_name_signs_in_whatever_its_capitals(pat):
    assert sign_in(" PAT  jones").status_code == 302
    assert "do not go together" in sign_in(password="wrong").text
    assert sign_in("Pat\0", "x\0").status_code == 200


@pytest.mark.parametrize(
    ("wanted", "reached"), [("/hall/", "/hall/"), ("//other.example/", "/"), ("login", "/")]
)
def test_signing_in_leads_only_to_our_pages(pat, wanted, reached):
    assert sign_in(to=f"/login/?next={wanted}").url == reached


def test_the_halls_front_page_leads_players_and_staff_to_their_codes(pat):
    page = Client().get("/", follow=True, **PHONE).text
    assert page.index("I have a team's slip") < page.index("I am on the staff") < page.index("Password")


def test_signing_out_takes_a_post(client, pat):
    assert client.get("/logout/").status_code == 405
    client.post("/logout/")
    assert client.get("/backups/").status_code == 302


def test_a_prankster_locks_out_only_his_own_phone_and_not_for_long(pat):
    for _ in range(limits.WRONG_PASSWORDS):
        sign_in(password="guess", **PHONE)
    locked = sign_in(**PHONE)
    assert locked.status_code == 429
    assert f"Wait {limits.SIGN_IN_WAIT_MINUTES} minutes" in locked.text
    assert sign_in(REMOTE_ADDR="192.168.1.45").status_code == 302
    assert sign_in().status_code == 302
    AccessAttempt.objects.update(
        attempt_time=F("attempt_time") - timedelta(minutes=limits.SIGN_IN_WAIT_MINUTES + 1)
    )
    assert sign_in(**PHONE).status_code == 302


def test_the_laptop_is_never_locked_out(pat):
    for _ in range(limits.WRONG_PASSWORDS + 1):
        sign_in(password="guess")
    assert sign_in().status_code == 302


def test_hosted_each_visitor_behind_the_proxy_is_counted_apart(pat, settings):
    settings.PUBLIC_URL = "https://whist.example.org"
    for n in range(limits.WRONG_PASSWORDS):
        sign_in(password="guess", HTTP_X_FORWARDED_FOR=f"10.0.0.{n}, 198.51.100.7")
    assert sign_in(HTTP_X_FORWARDED_FOR="198.51.100.7").status_code == 429
    assert sign_in(HTTP_X_FORWARDED_FOR="198.51.100.8").status_code == 302


def test_changing_a_password_needs_the_old_and_signs_other_devices_out(client, pat):
    other = Client()
    other.force_login(pat)
    typed = {"new_password1": "five special", "new_password2": "five special"}
    assert "not your current password" in client.post("/password/", {**typed, "old_password": "no"}).text
    client.post("/password/", {**typed, "old_password": PASSWORD})
    assert (client.get("/hall/").status_code, other.get("/hall/").status_code) == (200, 302)
    assert sign_in(password="five special").status_code == 302


def test_the_owner_adds_and_removes_a_director(client, pat):
    theirs, not_theirs = make_event(), make_event()
    client.post("/directors/", {**new("Lee"), "events": [theirs.pk]})
    assert "already a login called LEE" in client.post("/directors/", new("LEE")).text
    lee = sign_in("lee").client
    pages = [f"/run/{theirs.slug}/", f"/run/{not_theirs.slug}/", "/hall/", "/backups/", "/directors/"]
    assert [lee.get(page).status_code for page in pages] == [200, 403, 200, 403, 403]
    for name in ("lee", pat.username):
        client.post("/directors/remove/", {"username": name})
    assert list(User.objects.all()) == [pat]


def reset_password(monkeypatch, password, *name):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{password}\n"))
    said = io.StringIO()
    call_command("reset_password", *name, stderr=said)
    return said.getvalue()


def test_a_forgotten_name_and_password_are_mended_from_the_command_line(pat, monkeypatch):
    assert "Sign in as Pat Jones" in reset_password(monkeypatch, "five special")
    assert sign_in(password="five special").status_code == 302
    with pytest.raises(CommandError, match="too short"):
        reset_password(monkeypatch, "")
    with pytest.raises(CommandError, match="The directors are: Pat Jones"):
        reset_password(monkeypatch, PASSWORD, "Lee")


def test_a_weak_new_password_is_marked_at_its_first_box(client, pat):
    typed = {"old_password": PASSWORD, "new_password1": "short", "new_password2": "short"}
    assert list(client.post("/password/", typed).context["form"].errors) == ["new_password1"]

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

from tests.factories import UserFactory, make_event
from tournament.base import limits
from tournament.models import JoinCode, Membership, Role


@pytest.fixture
def event(db):
    cache.clear()
    yield make_event(4, slug="spring")
    cache.clear()


@pytest.fixture
def member(director, event):
    director.post("/run/spring/staff/", {"name": "Floor  One", "role": "floor"})
    return event.staff.get()


def join(code, **more):
    device = Client()
    device.answer = device.post("/join/", {"code": code}, **more)
    return device


def signed_in(device):
    return "_auth_user_id" in device.session


def co_director(event):
    user = Membership.objects.create(event=event, user=UserFactory(is_staff=True), role=Role.DIRECTOR).user
    client = Client()
    client.force_login(user)
    return client, user


def test_staff_have_a_job_and_no_password(member):
    user = member.user
    assert (user.first_name, member.role) == ("Floor One", Role.FLOOR)
    assert not (user.has_usable_password() or user.is_staff or user.is_superuser)


def test_a_code_lets_one_device_in_and_only_by_a_post(director, member):
    code = member.join_code.code
    assert f"{code[:5]}-{code[5:]}" in director.get(f"/run/spring/staff/{member.pk}/").text
    camera = Client()
    assert camera.get(f"/join/?code={code}")["Referrer-Policy"] == "strict-origin" and not signed_in(camera)
    phone = join(f"{code[:5].lower()} {code[5:]}")
    assert phone.get("/run/spring/clock/").status_code == 200
    assert phone.get("/run/spring/staff/").status_code == phone.get("/run/spring/phones/").status_code == 403
    assert not signed_in(join(code))
    assert "last joined" in director.get(f"/run/spring/staff/{member.pk}/").text


def test_a_code_runs_out(member, monkeypatch):
    later = timezone.now() + timedelta(minutes=limits.JOIN_CODE_MINUTES)
    monkeypatch.setattr(timezone, "now", lambda: later)
    phone = join(member.join_code.code)
    assert not signed_in(phone) and "Ask the director for a new one" in phone.answer.text


def test_a_new_code_ends_the_old_one(director, member):
    old = member.join_code.code
    director.post(f"/run/spring/staff/{member.pk}/")
    assert not signed_in(join(old)) and signed_in(join(JoinCode.objects.get().code))


def test_guessing_stops_that_device_alone(member, monkeypatch):
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    for _ in range(limits.WRONG_CODES_A_MINUTE):
        join("2222222222")
    assert "Too many" in join(member.join_code.code).answer.text
    assert signed_in(join(member.join_code.code, REMOTE_ADDR="192.0.2.7"))


def test_taking_off_signs_their_devices_out(director, member):
    phone = join(member.join_code.code)
    for _ in range(2):
        assert director.post(f"/run/spring/staff/{member.pk}/off/").status_code == 302
    assert phone.get("/run/spring/clock/").url.startswith("/login/")
    assert not User.objects.filter(pk=member.user_id).exists()


@pytest.mark.parametrize(
    ("name", "role"),
    [("floor one", "floor"), ("Director", "floor"), ("x" * 121, "floor"), ("New", "director")],
)
def test_a_refused_helper_stays_in_the_form(director, event, member, name, role):
    page = director.post("/run/spring/staff/", {"name": name, "role": role})
    assert page.context["form"].errors and f'value="{name}"' in page.text and event.staff.count() == 1


def test_a_director_with_a_login_is_added_and_taken_off_and_never_gets_a_code(director, event):
    user = UserFactory(is_staff=True)
    director.post("/run/spring/staff/", {"director": user.pk})
    member = event.staff.get(role=Role.DIRECTOR)
    assert "signs in with its password" in director.post(f"/run/spring/staff/{member.pk}/", follow=True).text
    assert not JoinCode.objects.exists()
    director.post(f"/run/spring/staff/{member.pk}/off/")
    assert not event.staff.exists() and User.objects.filter(pk=user.pk).exists()


def test_a_director_cannot_take_themself_off(event):
    client, user = co_director(event)
    client.post(f"/run/spring/staff/{user.memberships.get().pk}/off/")
    assert event.staff.exists()


def test_shared_staff_open_no_door_to_another_directors_event(member):
    side = make_event(slug="side")
    shared = Membership.objects.create(event=side, user=member.user, role=Role.FLOOR)
    client, _ = co_director(side)
    assert "you do not direct" in client.post(f"/run/side/staff/{shared.pk}/", follow=True).text
    assert client.get(f"/run/side/staff/{member.pk}/").status_code == 404
    assert JoinCode.objects.get().member == member

"""Making, changing and removing logins. The first one made is the owner's."""

import unicodedata
from collections.abc import Iterable

from axes.utils import reset as forget_failed_sign_ins
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.db.models import Q, QuerySet

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.models import Event, Membership, Role
from tournament.subjects.changes import changing_the_installation


def directors() -> QuerySet[User]:
    return User.objects.filter(Q(is_superuser=True) | Q(is_staff=True)).order_by("-is_superuser", "username")


def has_owner() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def login_name(name: str) -> str:
    """A name signs in whatever its capitals or spaces."""
    return unicodedata.normalize("NFKC", " ".join(name.split()).casefold())


@changing_the_installation()
def make_owner(name: str, password: str) -> User:
    if has_owner():
        raise Refused("The director's login has been made already. Sign in with it.")
    return _make_login(name, password, owner=True)


@changing_the_installation()
def add_director(name: str, password: str, events: Iterable[Event] = ()) -> User:
    """Makes a login for a director, who may start events of their own and direct these."""
    user = _make_login(name, password, owner=False)
    Membership.objects.bulk_create(Membership(event=event, user=user, role=Role.DIRECTOR) for event in events)
    return user


@changing_the_installation()
def remove_director(user: User) -> None:
    """Deletes a login. Their events stay with the owner, and the log keeps their name."""
    if user.is_superuser:
        raise Refused("The owner's login cannot be removed.")
    user.delete()


@changing_the_installation()
def set_password(user: User, password: str) -> None:
    """Sets a director's password, which signs them out everywhere."""
    _require_strong(password)
    user.set_password(password)
    user.save(update_fields=["password"])
    forget_failed_sign_ins(username=user.username)


def _make_login(name: str, password: str, *, owner: bool) -> User:
    name = tidy_text(name, "the name", most=limits.NAME_LENGTH)
    username = tidy_text(login_name(name), "the name", most=limits.NAME_LENGTH)
    _require_strong(password)
    try:
        return User.objects.create_user(
            username, password=password, first_name=name, is_staff=True, is_superuser=owner
        )
    except IntegrityError:
        raise Refused(f"There is already a login called {name}. Add an initial to tell them apart.") from None


def _require_strong(password: str) -> None:
    try:
        validate_password(password)
    except ValidationError as weakness:
        raise Refused(*weakness.messages) from None

"""A person as a sign-up gives them, and how two people's own contacts compare."""

from dataclasses import dataclass

from tournament.models import OtherName, Player

SOMEONE_NEW = 0  # in place of a player's id
_LOCAL_DIGITS = 7


@dataclass(frozen=True)
class Person:
    name: str
    phone: str = ""  # their own, never their team's
    email: str = ""
    known: int | None = None  # the player whom somebody chose, or SOMEONE_NEW; None leaves it to the name
    partner: str = ""


Reachable = Person | Player | OtherName


def phone_key(phone: str) -> str:
    """Its digits, or nothing for a remark such as "none"."""
    digits = "".join(filter(str.isdecimal, phone))
    return digits if len(digits) >= _LOCAL_DIGITS else ""


def email_key(email: str) -> str:
    return email.strip().casefold() if "@" in email else ""


def same_phone(one: str, other: str) -> bool:
    """Either may leave out its country or area code."""
    short, long = sorted((phone_key(one), phone_key(other)), key=len)
    return bool(short) and long.endswith(short)


def same_email(one: str, other: str) -> bool:
    return bool(email_key(one)) and email_key(one) == email_key(other)


def contacts_agree(one: Reachable, other: Reachable) -> bool:
    return same_phone(one.phone, other.phone) or same_email(one.email, other.email)


def contacts_differ(one: Reachable, other: Reachable) -> bool:
    phones = phone_key(one.phone) and phone_key(other.phone) and not same_phone(one.phone, other.phone)
    emails = email_key(one.email) and email_key(other.email) and not same_email(one.email, other.email)
    return bool(phones or emails)


def fill_contacts(player: Player, source: Reachable) -> bool:
    """Gives the player whichever contacts they lack, without saving. Returns whether there were any."""
    before = player.phone, player.email
    if phone_key(source.phone) and not phone_key(player.phone):
        player.phone = source.phone
    if email_key(source.email) and not email_key(player.email):
        player.email = source.email
    return before != (player.phone, player.email)

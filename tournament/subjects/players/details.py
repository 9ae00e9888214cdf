"""Changing a player's own name and contacts."""

from collections.abc import Collection

from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import one_line, tidy_text
from tournament.models import Player
from tournament.models.players import name_key
from tournament.subjects.changes import changing_the_installation
from tournament.subjects.players.actions import add_other_names
from tournament.subjects.players.histories import as_seen
from tournament.subjects.players.people import Person, email_key, phone_key


def checked_person(person: Person) -> Person:
    name = tidy_text(one_line(person.name), "the player's name", most=limits.NAME_LENGTH)
    phone = tidy_text(person.phone, "the phone number", most=limits.PHONE_LENGTH, needed=False)
    email = tidy_text(person.email, "the email address", most=limits.EMAIL_LENGTH, needed=False)
    if phone and not phone_key(phone):
        raise Refused("The phone number has too few digits. Give all of it, or leave it empty.")
    if email and not email_key(email):
        raise Refused("The email address has no @. Give all of it, or leave it empty.")
    return Person(name, phone, email)


@changing_the_installation()
def edit_player(player: Player, details: Person, *, expected: str, dropping: Collection[int] = ()) -> None:
    """Events keep the name on their own lists, and the old one still finds the player.

    `dropping` has the ids of other spellings that are to find them no longer.
    """
    details = checked_person(details)
    [player] = as_seen(expected, player)
    old = player.name
    player.name, player.key = details.name, name_key(details.name)
    player.phone, player.email = details.phone, details.email
    player.save()
    player.other_names.filter(pk__in=dropping).delete()
    player.other_names.filter(key=player.key, phone="", email="").delete()
    add_other_names(player, [old])

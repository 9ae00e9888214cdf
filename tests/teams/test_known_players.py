"""Which known player a name is: typed, imported and offered."""

from dataclasses import replace

import pytest

from tests.factories import BY, finish, make_event, make_staff
from tournament.base.errors import Refused
from tournament.day.arrivals import add_teams
from tournament.models import Player, Role
from tournament.subjects.teams.actions import edit_team, recognize, replace_player, signup_of
from tournament.subjects.teams.signups import Signup

pytestmark = pytest.mark.django_db


def add(one="Ann Lee", two="Bo Ray", event=None, **details):
    return add_teams(event or make_event(), [Signup(player_1=one, player_2=two, **details)], by=BY).teams[0]


def first(team):
    return team.members.get(position=1, replaced=False).player


def two_anns():
    return first(add(phone_1="313-555-0101")), first(add(two="Cy Dow", phone_1="313-555-0102"))


@pytest.mark.parametrize(
    ("given", "is_same"),
    [
        ({}, True),
        ({"phone_1": "+1 (313) 555.0101", "email_1": "ANN@Example.com"}, True),
        ({"phone_1": "555-0101"}, True),
        ({"phone_1": "none", "email_1": "n/a"}, True),
        ({"phone": "313-555-0199", "email": "team@example.com", "phone_2": "313-555-0198"}, True),
        ({"phone_1": "313-555-0199"}, False),
        ({"phone_1": "313-555-0101", "email_1": "other@example.com"}, False),
    ],
)
def test_only_their_own_contacts_part_two_of_one_name(given, is_same):
    ann = first(add(phone_1="313-555-0101", email_1="ann@example.com"))
    assert (first(add("ann  LEE", **given)) == ann) == is_same
    assert Player.objects.values_list("phone", "email").get(pk=ann.pk) == ("313-555-0101", "ann@example.com")


def test_a_known_player_gains_a_contact_that_they_lacked():
    assert (first(add()), first(add(email_1="ann@example.com")).email) == (
        Player.objects.first(),
        "ann@example.com",
    )


def test_a_contact_claims_its_player_before_a_bare_name_does():
    one, other = two_anns()
    signups = [
        Signup(player_1="Ann Lee", player_2="Di"),
        Signup(player_1="Ann Lee", player_2="Ed", phone_1="3135550102"),
    ]
    found = recognize(make_event(), signups)
    assert [(each.player, each.doubt) for each in found[::2]] == [(one, ""), (other, "")]


@pytest.mark.parametrize(
    ("partner", "which", "why"), [("Bo Ray", 0, "same partner"), ("Di Fox", 1, "played last")]
)
def test_an_import_says_who_is_known_and_names_each_guess(command, tmp_path, partner, which, why):
    anns, event = two_anns(), make_event()
    (file := tmp_path / "list.csv").write_text(f"player_1,player_2\nAnn Lee,{partner}\nCy Dowe,Flo Su\n")
    ran = command("import_teams", event.slug, file)
    assert first(event.teams.first()) == anns[which]
    assert "2 known players are called Ann Lee" in ran.err and why in ran.err
    assert f"Players: {2 - which} known, {2 + which} new." in ran.err
    assert "Cy Dowe is taken for a new player, though Cy Dow has played before" in ran.err
    assert ran.out == f"Added 2 teams.\n#1 Ann Lee & {partner}\n#2 Cy Dowe & Flo Su\n"


def test_the_preview_counts_them_and_stores_nobody(director):
    add()
    page = director.post(f"/run/{make_event().slug}/teams/import/", {"pasted": "1. ANN LEE & Cy Dow"})
    assert ("Players: 1 known, 1 new." in page.text, Player.objects.count()) == (True, 2)


@pytest.mark.parametrize(
    ("text", "contacts"),
    [
        ("Player 1,Player 2,Phone\nAnn Lee,Bo Ray,555-0101", ["", ""]),
        (
            "Player 1,Player 1 Phone,Player 2,Player 2 email\nAnn Lee,555-0101,Bo Ray,b@x.org",
            ["555-0101", "b@x.org"],
        ),
        ("Captain,Partner,Partner's cell\nAnn Lee,Bo Ray,555-0102", ["", "555-0102"]),
        ("Name,Team,Email\nAnn Lee,Aces,a@x.org\nBo Ray,Aces,b@x.org", ["a@x.org", "b@x.org"]),
        ("Name,Order #,Email\nAnn Lee,7,buyer@x.org\nBo Ray,7,Buyer@x.org", ["", ""]),
        ("Player,Player email\nAnn Lee,a@x.org\nBo Ray,b@x.org", ["a@x.org", "b@x.org"]),
    ],
)
def test_a_list_gives_own_contacts_only_where_it_says_whose_they_are(command, tmp_path, text, contacts):
    event = make_event(0, "Mixer:all:3:mixer") if text.startswith("Player,") else make_event()
    (file := tmp_path / "list.csv").write_text(text)
    assert command("import_teams", event.slug, file).status == 0
    assert [each.phone + each.email for each in Player.objects.order_by("name")] == contacts


def test_a_fixed_spelling_keeps_the_contacts():
    team = add("Ann Lea", phone_1="313-555-0101")
    edit_team(team, replace(signup_of(team), player_1="ann lee"), by=BY)
    edit_team(team, replace(signup_of(team), player_1="Ann Lee"), by=BY)
    assert (first(team).name, first(team).phone, Player.objects.count()) == ("Ann Lee", "313-555-0101", 2)


def test_a_mixers_corrected_phone_is_the_players_own():
    team = add(two="", event=make_event(0, "Mixer:all:3:mixer"), phone="313-555-0101")
    edit_team(team, replace(signup_of(team), phone="313-555-0102"), by=BY)
    assert first(team).phone == "313-555-0102"


def test_the_page_asks_whether_a_respelled_regular_is_the_same_person(director):
    earlier, team = add("Ann Lea", phone_1="313-555-0101"), add("Ann Lea")
    ann, url = first(team), f"/run/{team.event.slug}/teams/1/"
    typed = {"player_1": "Ann Lee", "player_2": "Bo Ray", "name": team.name}
    assert "Ann Lea has played in other events too" in director.post(url, typed).text
    assert director.post(url, typed | {"player_1_is": f"{ann.pk}:ann lee"}).status_code == 302
    assert (first(team), first(add("Ann Lee")), first(team).phone) == (ann, ann, "313-555-0101")
    assert earlier.members.get(position=1).name == "Ann Lea"


def test_the_page_asks_which_of_two_and_a_wrong_choice_can_be_mended(director):
    (one, other), event = two_anns(), make_event()
    url, typed = f"/run/{event.slug}/teams/", {"player_1": "Ann Lee", "player_2": "Di Fox"}
    asked = director.post(url, typed | {"player_1_is": f"{one.pk}:somebody typed over"}).text
    assert "Who is Ann Lee?" in asked and "phone ends 0102" in asked and not event.teams.exists()
    director.post(url, typed | {"player_1_is": f"{one.pk}:ann lee"})
    assert first(event.teams.get()) == one
    director.post(f"{url}1/", typed | {"player_1_is": f"{other.pk}:ann lee"})
    assert first(event.teams.get()) == other
    sub = {"replace": "1", "replace-leaving": "Di Fox", "replace-joining": "Bo Ray"}
    director.post(f"{url}1/", sub | {"replace-joining_is": "0:bo ray"})
    assert Player.objects.filter(name="Bo Ray").count() == 2


def test_names_are_offered_from_a_directors_own_events_less_those_already_in(client, owner):
    add("José Peña", "Joe Penn")
    add("Jo Penny", "Al Pend", event := make_event())

    def offered(user, typed):
        client.force_login(user)
        return [
            name
            for name, *_ in client.get(f"/run/{event.slug}/teams/known/", {"name": typed}).json()["offers"]
        ]

    assert offered(owner, "pen JO") == ["Joe Penn", "José Peña"]
    assert offered(owner, "joe penn") == ["Joe Penn", "joe penn"]  # or somebody new of that name
    assert offered(make_staff(event, Role.DIRECTOR), "pen") == []


def test_nobody_takes_a_seat_once_the_event_is_finished():
    event = finish(make_event(4, "Only:all:1"))
    with pytest.raises(Refused, match="finished"):
        replace_player(event.teams.first(), "North 1", "Sub", by=BY)


def test_the_page_asks_before_it_makes_a_namesake_of_somebody_who_is_in_the_event(director):
    event = add().event
    add("Cy Dow", "Di Fox", event)
    url, typed = f"/run/{event.slug}/teams/", {"player_1": "ann lee", "player_2": "Di Fox"}
    sub = {"replace": "1", "replace-leaving": "Cy Dow", "replace-joining": "ann lee"}
    for address, form in ((url, typed), (f"{url}2/", typed), (f"{url}2/", sub)):
        assert "ann lee is already on the list: #1 Ann Lee &amp; Bo Ray" in director.post(address, form).text
    assert Player.objects.filter(key="ann lee").count() == 1
    director.post(f"{url}2/", sub | {"replace-joining_is": "0:ann lee"})
    assert Player.objects.filter(key="ann lee").count() == 2


def test_an_import_says_why_a_known_name_is_somebody_new(command, tmp_path):
    add(phone_1="313-555-0101")
    (file := tmp_path / "list.csv").write_text(
        "player_1,player_1_phone,player_2\nAnn Lee,313-555-0102,Bo Ray"
    )
    assert "played before with another phone or email" in command("import_teams", make_event().slug, file).err

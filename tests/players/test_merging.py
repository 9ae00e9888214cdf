"""Merging, splitting and editing records, and pointing out doubles."""

from dataclasses import replace

import pytest

from tests.access.visits import Fields
from tests.factories import BY, drawn_event, finish, make_event, make_staff, play
from tests.players.tools import enter, merge, seen, team_of, undo
from tournament.base.errors import Refused
from tournament.day import undo as event_undo
from tournament.day.arrivals import delete_team
from tournament.day.deleting_events import delete_event
from tournament.models import Event, OtherName, Player, Role, TeamMember, TwoPeople
from tournament.subjects.players import merging
from tournament.subjects.players.details import edit_player
from tournament.subjects.players.doubles import call_two_people, likely_doubles
from tournament.subjects.players.likeness import alike
from tournament.subjects.players.matching import who_are
from tournament.subjects.players.people import Person
from tournament.subjects.records.reads import player_totals
from tournament.subjects.teams.actions import edit_team, replace_player, signup_of

pytestmark = pytest.mark.django_db


def everybody():
    rows = [list(model.objects.order_by("pk").values()) for model in (Player, TeamMember, OtherName)]
    return [*rows, set(TwoPeople.objects.values_list("one", "other"))]


def split(player, event, *details):
    return merging.split_player(player, [event.pk], Person(*details), by=BY, expected=seen(player))


def test_a_merged_player_is_found_by_either_name_and_either_phone():
    kept = enter("William Hall", phone_1="313-555-0101")
    merge(kept, enter("Bill Hall", phone_1="313-555-0102", email_1="bill@example.com"))
    assert (kept.phone, kept.email, kept.memberships.count()) == ("313-555-0101", "bill@example.com", 2)
    assert {
        enter("bill hall"),
        enter("Bill Hall", phone_1="3135550101"),
        enter("William Hall", phone_1="3135550102"),
    } == {kept}
    assert enter("Bill Hall", phone_1="313-555-0199") != kept


def test_records_follow_a_merge_and_its_undo():
    finish(make_event(4, "Only:all:1"))
    team = (event := make_event(4, "Only:all:1")).teams.first()
    edit_team(team, replace(signup_of(team), player_1="Nora One"), by=BY)
    finish(event)
    kept, gone = (Player.objects.get(name=name) for name in ("North 1", "Nora One"))

    def events():
        return [each.events for each in player_totals(Event.objects.all(), top=1, among=[kept.pk, gone.pk])]

    merge(kept, gone)
    assert events() == [2]
    undo(kept)
    assert events() == [1, 1]


def test_merges_upon_merges_undo_to_just_what_was():
    a, b, c = (
        enter("Al Hall"),
        enter("Albert Hall", phone_1="555-0101"),
        enter("Bert Hall", email_1="b@x.org"),
    )
    call_two_people(c.pk, enter("Bart Hall").pk)
    start = everybody()
    merge(b, c)
    between = everybody()
    merge(a, b)
    with pytest.raises(Refused, match="again since"):
        merging.undo_change(a, a.changes.last().pk, by=BY, expected=seen(a))
    assert (undo(a), everybody()) == (b, between)
    assert (undo(b), everybody()) == (c, start)


def test_an_undo_sorts_later_events_by_name_and_keeps_a_contact_edited_since():
    kept, gone = enter("William Hall"), enter("Bill Hall", phone_1="313-555-0102")
    team = team_of(gone)
    merge(kept, gone)
    enter("Bill Hall"), enter("William Hall")
    edit_team(team, replace(signup_of(team), player_1="Billy Hall", known_1=kept.pk), by=BY)
    edit_player(kept, Person("William Hall", "313-555-0177"), expected=seen(kept))
    undo(kept)
    assert sorted(gone.memberships.values_list("name", flat=True)) == ["Bill Hall", "Billy Hall"]
    assert [Player.objects.get(pk=each.pk).phone for each in (kept, gone)] == ["313-555-0177", "313-555-0102"]
    assert enter("Bill Hall") == gone


def test_an_undo_with_nothing_to_give_back_says_so():
    kept, gone = enter("William Hall"), enter("Bill Hall")
    event = team_of(gone).event
    merge(kept, gone)
    delete_event(event)
    with pytest.raises(Refused, match="nothing to give back"):
        undo(kept)


def test_two_who_play_at_once_cannot_be_merged_but_a_player_and_their_substitute_can():
    event = drawn_event(4)
    play(event, 1)
    replace_player(event.teams.first(), "North 1", "Sub", by=BY)
    north, sub, south, other = (
        Player.objects.get(name=name) for name in ("North 1", "Sub", "South 1", "North 2")
    )
    for pair in ((sub, south), (sub, other), (north, other), (north, south)):
        with pytest.raises(Refused, match="at the same time"):
            merge(*pair)
    merge(north, sub)
    assert north.memberships.count() == 2


def test_a_split_gives_events_and_contacts_to_a_new_record_until_it_is_undone():
    enter("Sam Lee", phone_1="313-555-0101")
    event = team_of(sam := enter("Sam Lee")).event
    before = everybody()
    other = split(sam, event, "Sam Lee", "313-555-0101")
    sam.refresh_from_db()
    assert (team_of(other).event, sam.memberships.count(), sam.phone) == (event, 1, "")
    assert likely_doubles(Player.objects.all()) == []
    undo(sam)
    assert everybody() == before


def test_a_spelling_follows_its_events_through_a_split_and_both_undos():
    kept, gone = enter("William Hall"), enter("Bill Hall")
    event, before = team_of(gone).event, everybody()
    merge(kept, gone)
    other = split(kept, event, "Bill Hall")
    assert [(each.player, each.rivals) for each in who_are([Person("Bill Hall")])] == [(other, ())]
    undo(kept), undo(kept)
    assert everybody() == before


def test_a_split_is_not_undone_once_the_two_have_met():
    enter("Sam Lee")
    split(sam := enter("Sam Lee"), team_of(sam).event, "Sam Lee Jr.")
    enter("Sam Lee", "Sam Lee Jr.")
    with pytest.raises(Refused, match="at the same time"):
        undo(sam)


def test_bringing_back_a_deleted_team_leaves_a_later_edit_alone():
    enter("Ann Lee")
    team = team_of(ann := enter("Ann Lee"))
    delete_team(team, by=BY)
    edit_player(ann, Person("Ann Moss", "313-555-0101"), expected=seen(ann))
    event_undo.undo(team.event, team.event.undoables.get().pk, by=BY)
    assert Player.objects.values_list("name", "phone").get(pk=ann.pk) == ("Ann Moss", "313-555-0101")
    assert enter("Ann Lee") == ann


def bring_back(event):
    event_undo.undo(event, event.undoables.first().pk, by=BY)
    return event.teams.earliest("pk").members.get(position=1).player


def test_a_deleted_team_comes_back_to_the_record_that_its_player_was_merged_into():
    kept, _, gone = enter("Bill Hall"), enter("Will Hall"), enter("Will Hall")
    delete_team(team := team_of(gone), by=BY)
    merge(kept, gone)
    assert bring_back(team.event) == kept
    assert Player.objects.filter(name__endswith="Hall").count() == 1
    assert undo(kept).memberships.count() == 2


def test_a_deleted_team_comes_back_to_a_record_made_since_but_not_to_an_older_namesakes():
    older = enter("Ann Lee")
    delete_team(first := team_of(enter("Ann Lee", known_1=0)), by=BY)
    delete_team(second := team_of(enter("Bo Ray", phone_1="313-555-0101")), by=BY)
    since = enter("Bo Ray")
    assert bring_back(first.event) != older
    assert (back := bring_back(second.event)) == since
    assert back.phone == "313-555-0101"


def test_a_deleted_team_does_not_put_a_player_on_two_teams():
    enter("Ann Lee")
    delete_team(team := team_of(ann := enter("Ann Lee")), by=BY)
    assert enter("Ann Lee", "Bo Ray", team.event, number=2) == ann
    assert bring_back(team.event) != ann


@pytest.mark.parametrize(
    ("one", "other", "why"),
    [
        ("José Peña", "jose pena", "The same name"),
        ("Hall, Marcus", "Marcus Hall", "The same name, turned around"),
        ("Odell Hayes, Jr.", "Odell T. Hayes", "The same first and last name"),
        ("Loretta Banks", "Loreta Banks", "Almost the same spelling"),
        ("Ann Lee", "Ann Lea", "Almost the same spelling"),
        ("Otis Greer", "Otis Grere", "Almost the same spelling"),
        ("Hall, Bill", "William Hall", "A nickname"),
        ("M. Hall", "Marcus Hall", "An initial"),
        ("Marcus Hall", "Marcus H", "An initial"),
        ("Marcus Hall", "Tanya Hall", None),
        ("Player 12", "Player 21", None),
        ("Al", "Ed", None),
    ],
)
def test_names_that_look_alike(one, other, why):
    assert alike({1: one, 2: other}).get((1, 2)) == why


def test_doubles_leave_out_those_who_met_and_those_called_two_people(director):
    enter("Earl Whitlow", "Mae Whitlow", phone_1="313-555-0104", phone_2="313-555-0104")
    one, other = enter("Dee Carter", phone_1="313-555-0101"), enter("Dee Lyle", phone_1="1 313 555 0101")
    assert likely_doubles(Player.objects.all()) == [(one, other, "The same phone")]
    pair = {"one": one.pk, "other": other.pk}
    assert "No two records" in director.post("/players/doubles/", pair, follow=True).text
    assert "The same phone" in director.post("/players/doubles/", pair | {"again": ""}, follow=True).text


def test_a_merge_by_its_page_counts_once_and_a_stale_preview_is_told(director):
    kept, gone = enter("William Hall"), enter("Bill Hall")
    url = f"/players/{kept.pk}/merge/?other={gone.pk}"
    stale = Fields(director.get(url).text).values
    enter("Bill Hall")
    told = director.post(url, stale, follow=True).text
    assert "changed after you opened" in told
    assert "Merged Bill Hall" in director.post(url, Fields(told).values, follow=True).text
    assert "merged already" in director.post(url, Fields(told).values, follow=True).text
    assert kept.changes.count() == 1


def test_a_director_changes_only_records_that_are_wholly_in_their_events(client):
    user = make_staff(team_of(ann := enter("Ann Lee")).event, Role.DIRECTOR)
    user.is_staff = True
    user.save()
    client.force_login(user)
    assert client.get(f"/players/{ann.pk}/erase/").status_code == 200
    enter("Ann Lee")
    assert client.get(f"/players/{ann.pk}/erase/").status_code == 403

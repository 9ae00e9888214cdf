"""An erased player's name and contacts are nowhere, their results are whole, and nobody else is touched."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection

from tests.factories import BY, finish, make_event, make_teams, play, save, tables, totals
from tests.players.tools import enter, merge, seen, team_of
from tournament.day.arrivals import add_teams, delete_team
from tournament.day.rulings import make_ruling
from tournament.day.signups import accept
from tournament.laptop.backups.databases import this_instant
from tournament.models import Event, Player, SignupRequest, Team
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.floor.announcements import announce
from tournament.subjects.floor.calls import call_director
from tournament.subjects.floor.decisions import Decision
from tournament.subjects.money.actions import set_fees, take_payment
from tournament.subjects.money.own_lines import record_donation
from tournament.subjects.players.erasing import erase_player, erasure_of
from tournament.subjects.records.reads import player_totals
from tournament.subjects.seasons.actions import create_season, set_season
from tournament.subjects.signups.asking import decline
from tournament.subjects.teams.actions import edit_team, replace_player, signup_of
from tournament.subjects.teams.signups import Signup

pytestmark = pytest.mark.django_db
TELLTALE = "(?i)whitlo|555.?0166|555.?0167|telltale"


def erase(player):
    erase_player(player, by=BY, expected=seen(player))
    player.refresh_from_db()


def dump():
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            yield from (f"{table} {row}" for row in cursor.fetchall())


def left(pattern):
    return [row for row in dump() if re.search(pattern, row)]


def a_busy_player():
    event = make_event(0, "First:all:2", "Final:4:1")
    renee = enter(
        "Renée Whitlo", event=event, phone="313-555-0167", phone_1="(313) 555-0166", email_1="telltale@x.org"
    )
    team = team_of(renee)
    edit_team(team, replace(signup_of(team), player_1="Renée Whitlow"), by=BY)
    renee = Player.objects.get(name="Renée Whitlow")
    make_teams(event, range(2, 7))
    set_fees(event, by=BY, entry_fee=1000, fee_per="player", boston_fee=0)
    take_payment(team, "entry", 1000, "cash", by=BY, expected_lines=0, player=1)
    for seed in (1, 2):
        draw_level(event.current_level(), by=BY, seed=seed)
    ours, theirs, _ = tables(event, 1)
    said = "RENÉE  WHITLOW's word; call 313.555.0166 or Telltale@x.org."
    save(ours, totals(12, 4))
    save(ours, totals(13, 4), reason=said)
    call_director(theirs, by=BY, note=said)
    make_ruling(theirs, Decision(hand=1, tech="misdeal", side="A", note=said), by=BY)
    announce(event, said, by=BY)
    finish(event)
    merge(renee, enter("Ren Whitlow", name="Ren Whitlow's Aces"))
    delete_team(team_of(enter("Renée Whitlow", phone="3135550166")), by=BY)
    enter("Renée Whitlow", "", make_event(0, "Mixer:all:3:mixer"), email="telltale@x.org")
    SignupRequest.objects.create(
        event=make_event(), player_1="Bo Ray", player_2="renée whitlow", phone_2="3135550166"
    )
    return event, renee


def test_the_name_and_contacts_go_from_every_table_and_the_results_stay(director, command):
    event, renee = a_busy_player()
    session = SessionStore()
    session["_messages"] = '[["__json_message",0,25,"Added #1 Ren\\u00e9e Whitlow."]]'
    session.save()

    def results():
        shown = [command("export", event.slug, what).out for what in ("standings", "draw")]
        return [*shown, player_totals(Event.objects.all(), top=1)]

    before = results()
    assert len({row.split()[0] for row in left(TELLTALE)}) >= 12
    url = f"/players/{renee.pk}/erase/"
    assert "cannot be undone" in director.get(url).text
    assert "Nothing was erased" in director.post(url, {"expected": seen(renee)}, follow=True).text
    director.post(url, {"expected": seen(renee), "understood": "on"})
    assert left(TELLTALE) == []
    assert "_messages" not in SessionStore(session.session_key)
    label = f"Erased player {renee.pk}"
    assert results() == [*(text.replace("Renée Whitlow", label) for text in before[:2]), before[2]]
    assert label in director.get(f"/e/{event.slug}/").text


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite's backup is a copy of its pages.")
@pytest.mark.django_db(transaction=True)
def test_the_next_backup_has_no_scrap_of_it(tmp_path):
    erase(a_busy_player()[1])
    this_instant().copy_to(copy := Path(tmp_path, "copy.sqlite3"))
    assert re.findall(TELLTALE.encode(), copy.read_bytes()) == []


def test_names_that_hold_it_and_a_namesake_are_left_alone():
    event = make_event()
    ann = enter(
        "Ann Lee", "Mary Ann Lee", event, phone_1="313-555-0101", phone_2="313-555-0101", phone="3135550101"
    )
    others = [("Ann Lee-Moss", "Joann Leeds"), ("Ann Lee Jr.", "Ann Lee Park"), ("Ann Lee", "Bo Ray")]
    add_teams(event, [Signup(player_1=one, player_2=two) for one, two in others], by=BY)
    elsewhere = team_of(enter("Ann Lee", phone_1="313-555-0199")).event
    SignupRequest.objects.create(event=event, player_1="Ann Lee", phone_1="313-555-0199")
    theirs = Team.objects.exclude(members__player=ann).order_by("pk").values("name", "signed_up_as")
    before = list(theirs), list(elsewhere.log.values()), list(event.signups.values()), event.log.first().text
    erase(ann)
    assert (
        list(theirs.all()),
        list(elsewhere.log.values()),
        list(event.signups.values()),
        event.log.all()[1].text,
    ) == before
    assert (team_of(ann).name, team_of(ann).phone) == (f"{ann.name} & Mary Ann Lee", "3135550101")
    assert event.log.filter(text=f"Added #1 {ann.name} & Mary Ann Lee.").exists()


def test_a_first_name_alone_goes_only_from_their_own_events():
    will = enter("Will", "Will Moss", event := make_event())
    enter("Al", "Ed", event, name="Will Power")
    announce(event, "Will will deal.", by=BY)
    announce(other := make_event(), "Will the winners sit?", by=BY)
    erase(will)
    assert [each.name for each in event.teams.all()] == [f"{will.name} & Will Moss", "Will Power"]
    assert [each.announcements.get().text for each in (event, other)] == [
        f"{will.name} will deal.",
        "Will the winners sit?",
    ]


def test_an_erased_player_is_never_offered_or_matched_and_play_goes_on(director):
    event = make_event(4)
    draw_level(event.current_level(), by=BY, seed=1)
    play(event, 1)
    erase(north := Player.objects.get(name="North 1"))
    assert north not in {enter("North 1"), enter(north.name), enter("Al", known_1=north.pk)}
    offers = director.get(f"/run/{make_event().slug}/teams/known/?name=erased").json()["offers"]
    assert not any(answer.startswith(f"{north.pk}:") for *_, answer in offers)
    assert finish(event).current_level() is None


def test_a_title_that_holds_the_name_is_pointed_out():
    ann = enter("Ann Lee")
    Event.objects.update(name="Ann Lee Cup")
    assert erasure_of(ann).staying == ["the event “Ann Lee Cup”"]


def test_a_sign_up_goes_too_whose_sender_gave_the_seat_to_a_substitute():
    renee, event = enter("Renée Whitlow"), make_event()
    sent = event.signups.create(player_1="Renée Whitlow", phone_1="313-555-0166", player_2="Bo Ray")
    [team] = accept(event, [[sent.pk]], by=BY).teams
    replace_player(team, "Renée Whitlow", "Sub Stitute", by=BY)
    erase(renee)
    assert left(TELLTALE) == []


def test_somebody_with_no_record_is_erased_by_name(director):
    event = make_event(2)
    sent = event.signups.create(player_1="Bo Ray", player_2="Renée Whitlow", email_2="telltale@x.org")
    decline(event, [sent.pk], by=BY)
    record_donation(make_event(), "RENÉE WHITLOW", 2500, "cash", to_pot=True, by=BY, expected_lines=0)
    delete_team(team_of(enter("Renée Whitlow", phone_1="313-555-0166", phone="313-555-0166")), by=BY)
    players, typed = list(Player.objects.values()), {"name": "renée whitlow"}
    before = left(TELLTALE)
    assert "telltale@x.org" in director.post("/players/erase/", typed).text
    assert "Nothing was erased" in director.post("/players/erase/", typed | {"erase": ""}).text
    assert left(TELLTALE) == before
    director.post("/players/erase/", typed | {"erase": "", "understood": "on"})
    assert left(TELLTALE) == []
    assert list(Player.objects.values()) == players
    assert event.signups.get().player_1 == "Bo Ray"
    assert "is written in no event" in director.post("/players/erase/", typed).text


def test_one_word_is_erased_from_its_sign_up_and_a_player_on_their_own_page(director):
    ann, event = enter("Ann Lee"), make_event()
    sent = event.signups.create(player_1="Whitlow", phone_1="ask Bo", player_2="Ann Lee")
    decline(event, [sent.pk], by=BY)
    assert "first and last name" in director.post("/players/erase/", {"name": "Whitlow"}).text
    url = f"/players/erase/?signup={sent.pk}&at="
    assert director.get(f"{url}2").url == f"/players/{ann.pk}/erase/"
    assert "Erase <bdi>Whitlow" in director.get(f"{url}1").text
    for _ in range(2):
        assert director.post(f"{url}1", {"erase": "", "understood": "on"}).url == "/players/"
    assert left(TELLTALE) == []
    assert event.signups.get().player_2 == "Ann Lee"


def test_a_sign_up_goes_too_whose_sender_is_now_on_another_team():
    enter("Ann Lee")
    sent = (event := make_event()).signups.create(player_1="Ann Lee", player_2="Bo Ray")
    [team] = accept(event, [[sent.pk]], by=BY).teams
    replace_player(team, "Ann Lee", "Sub Stitute", by=BY)
    erase(ann := enter("Ann Lee", "Cy Dow", event, known_1=0))
    assert event.signups.get().player_1 == ann.name


@pytest.mark.parametrize("by", ["players", "teams"])
def test_a_seasons_table_has_neither_spelling_of_a_merged_player(client, command, by):
    season, records = create_season("Winter", {}, slug="winter"), []
    for name in ("Renée Whitlow", "Ren Whitlo"):
        set_season(event := make_event(3, "Only:all:1"), season, by=BY)
        records.append(enter(name, event=event))
        finish(event)

    def shown():
        return command("export_season", "winter", "--by", by).out + client.get(f"/s/winter/?by={by}").text

    assert "Ren Whitlo" in shown()
    merge(*records)
    erase(records[0])
    assert not re.search(TELLTALE, shown())
    assert shown().count(records[0].name) >= 2

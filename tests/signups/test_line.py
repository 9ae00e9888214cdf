"""The cap, the waiting list, and what accepting and canceling do to the list of teams."""

import pytest

from tests.factories import BY, make_teams
from tests.signups.tools import asks, let_in, open_event, standing
from tournament.base.errors import Refused
from tournament.day.arrivals import add_teams, delete_team
from tournament.day.leaving import withdraw_team
from tournament.day.signups import accept, cancel, take_back
from tournament.day.undo import undo
from tournament.models import Player
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.money.actions import set_fees, take_payment
from tournament.subjects.signups.asking import Details, ask, decline, keep_listed, put_back_in_line
from tournament.subjects.signups.doubles import likely_doubles
from tournament.subjects.signups.line import canceled_but_listed, read_line
from tournament.subjects.signups.opening import set_signup
from tournament.subjects.teams.actions import replace_player
from tournament.subjects.teams.signups import Signup


def pay(team):
    set_fees(team.event, by=BY, entry_fee=2000, fee_per="team", boston_fee=0)
    take_payment(team, "entry", 2000, "cash", by=BY, expected_lines=0)


def test_a_request_is_no_team_or_player_and_wakes_no_phone():
    event = open_event()
    event.refresh_from_db()
    staff, room = event.revision, event.room_revision
    asks(event, "Ann+Bo")
    event.refresh_from_db()
    assert (event.teams.count(), Player.objects.count()) == (0, 0)
    assert (event.revision, event.room_revision) == (staff + 1, room)


def test_typed_teams_count_and_two_singles_make_one_place():
    event = open_event(2, cap=4)
    asks(event, "Ann", "Bo+Cy", "Di+Ed", "Fay", "Gil", "Hal+Ida", "Jo")
    assert standing(event) == {
        "Ann": "ASKED", "Bo": "ASKED", "Di": 1, "Fay": "ASKED", "Gil": 2, "Hal": 3, "Jo": 2,
    }  # fmt: skip


def test_a_mixer_counts_players():
    event = open_event(cap=2, level="Mixer:all:2:mixer")
    ann, *_ = asks(event, "Ann", "Bo", "Cy")
    assert str(let_in(ann)) == "#1 Ann"
    assert standing(event) == {"Ann": "IN", "Bo": "ASKED", "Cy": 1}


FREEING = {
    "cancel": lambda event, first: cancel(first),
    "undo": lambda event, first: (take_back(event, first.pk, by=BY), decline(event, [first.pk], by=BY)),
    "delete": lambda event, first: delete_team(event.teams.get(), by=BY),
    "withdraw": lambda event, first: withdraw_team(event.teams.get(), by=BY),
    "cap": lambda event, first: set_signup(event, is_open=True, cap=2, by=BY),
}


@pytest.mark.parametrize("how", FREEING)
def test_a_freed_place_goes_to_the_first_in_line_and_to_nobody_later(how):
    event = open_event(cap=1)
    first, _, third = asks(event, "Ann+Bo", "Cy+Di", "Ed+Fay")
    let_in(first)
    FREEING[how](event, first)
    asks(event, "Gil+Hal")
    assert list(standing(event).values())[1:] == ["ASKED", 1, 2]
    with pytest.raises(Refused, match="Ed & Fay is 1st on the waiting list"):
        let_in(third)
    let_in(third, anyway=True)
    assert standing(event)["Cy"] == 1


def test_a_page_that_showed_room_cannot_overfill_the_event():
    event = open_event(cap=2)
    sent = asks(event, "Ann+Bo", "Cy+Di")
    make_teams(event, [7])
    with pytest.raises(Refused, match="Nobody was accepted"):
        accept(event, [[each.pk] for each in sent], by=BY)
    assert event.teams.count() == 1


def test_accepting_twice_makes_one_team_and_a_canceled_request_makes_none():
    event = open_event()
    ann, cy = asks(event, "Ann+Bo", "Cy+Di")
    assert let_in(ann) == let_in(ann) == event.teams.get()
    cancel(cy)
    with pytest.raises(Refused, match="has changed"):
        let_in(cy)


def test_only_two_singles_make_a_pair():
    team, single, other, third = asks(open_event(), "Ann+Bo", "Cy", "Di", "Ed")
    for wrong in ([single], [team, single], [single, single], [single, other, third]):
        with pytest.raises(Refused):
            let_in(*wrong)
    assert let_in(single, third).player_names == ("Cy", "Ed")
    assert read_line(team.event).left_over == other


def test_undoing_an_answer_gives_the_old_place_back():
    event = open_event(cap=2)
    ann, bo, cy, _ = asks(event, "Ann", "Bo", "Cy+Di", "Ed+Fay")
    before = standing(event)
    let_in(ann, bo)
    decline(event, [cy.pk], by=BY)
    assert standing(event) == {"Ann": "IN", "Bo": "IN", "Cy": "DECLINED", "Ed": "ASKED"}
    for _ in range(2):
        take_back(event, bo.pk, by=BY)
        put_back_in_line(event, cy.pk, by=BY)
    assert (standing(event), event.teams.count()) == (before, 0)


def test_a_deletion_that_is_undone_leaves_the_request_in():
    event = open_event()
    delete_team(let_in(*asks(event, "Ann+Bo")), by=BY)
    assert standing(event) == {"Ann": "OFF"}
    undo(event, event.undoables.get().pk, by=BY)
    assert standing(event) == {"Ann": "IN"}


def test_a_single_whose_partner_cancels_stays_ahead_of_those_who_waited():
    event = open_event(cap=1)
    ann, _, di = asks(event, "Ann", "Bo+Cy", "Di")
    let_in(ann, di)
    cancel(ann)
    assert (standing(event), event.teams.count()) == ({"Ann": "CANCELED", "Bo": 1, "Di": "ASKED"}, 0)
    assert let_in(di, *asks(event, "Ed")).player_names == ("Di", "Ed")


def test_putting_one_of_a_pair_back_in_line_neither_drops_nor_revives_the_other():
    event = open_event()
    ann, bo, cy, di = asks(event, "Ann", "Bo", "Cy", "Di")
    let_in(ann, bo)
    cancel(ann)
    put_back_in_line(event, ann.pk, by=BY)
    delete_team(let_in(cy, di), by=BY)
    cancel(put_back_in_line(event, cy.pk, by=BY))
    assert standing(event) == {"Ann": "ASKED", "Bo": "ASKED", "Cy": "CANCELED", "Di": "OFF"}


@pytest.mark.parametrize("since", ["paid", "drawn", "substitute"])
def test_a_cancellation_voids_nothing_but_waits_for_the_director(since):
    event = open_event(3, cap=4)
    ann, bo, _ = asks(event, "Ann", "Bo", "Cy+Di")
    team = let_in(ann, bo)
    if since == "paid":
        pay(team)
    elif since == "drawn":
        event.teams.update(checked_in=True)
        draw_level(event.current_level(), by=BY, seed=1)
    else:
        replace_player(team, "Ann", "Zed", by=BY)
    cancel(ann)
    assert list(canceled_but_listed(event)) == [ann]
    assert standing(event) == {"Ann": "CANCELED", "Bo": "IN", "Cy": 1}
    withdraw_team(team, by=BY)
    assert not canceled_but_listed(event)
    assert standing(event) == {"Ann": "CANCELED", "Bo": "ASKED", "Cy": 1}


@pytest.mark.parametrize(("substitute", "stands"), [(False, "IN"), (True, "CANCELED")])
def test_the_director_may_keep_a_team_that_canceled(substitute, stands):
    event = open_event()
    ann, bo = asks(event, "Ann", "Bo")
    pay(team := let_in(ann, bo))
    cancel(ann)
    if substitute:
        replace_player(team, "Ann", "Zed", by=BY)
    keep_listed(event, ann.pk, by=BY)
    assert not canceled_but_listed(event)
    assert standing(event) == {"Ann": stands, "Bo": "IN"}


def test_likely_doubles_are_pointed_out_and_accepted_only_knowingly():
    event = open_event(1)
    listed, _, again = asks(event, "1, NORTH+Zed", "José Ruiz+Bo", "jose ruiz")
    assert likely_doubles(read_line(event)) == {
        listed.pk: "1, NORTH is on #1 Team 1.",
        again.pk: "jose ruiz is also earlier in this line.",
    }
    with pytest.raises(Refused, match="may be here twice"):
        let_in(listed)
    assert let_in(listed, anyway=True).number == 2


@pytest.mark.parametrize(("phone", "is_known"), [("(313) 555-0100", True), ("555-0199", False)])
def test_each_player_gets_their_own_contacts_and_a_known_players_are_not_overwritten(phone, is_known):
    known = Signup(player_1="Ann Lee", phone_1="555-0100", player_2="Zed")
    add_teams(open_event(slug="last-week"), [known], by=BY)
    ann, event = Player.objects.get(name="Ann Lee"), open_event()
    details = Details("Ann Lee", phone, "", "Bo Ray", "555-0122")
    first, second = (member.player for member in let_in(ask(event, details, sender="x")).lineup)
    ann.refresh_from_db()
    assert (first == ann, ann.phone, second.phone) == (is_known, "555-0100", "555-0122")


def test_a_name_that_fits_two_known_players_is_told():
    both = [Signup(player_1="Ann Lee", player_2=partner) for partner in ("Yul", "Zed")]
    add_teams(open_event(slug="last-week"), both, by=BY)
    [sent] = asks(event := open_event(), "Ann Lee+Bo")
    [doubt] = accept(event, [[sent.pk]], by=BY).doubts
    assert "2 known players are called Ann Lee" in doubt

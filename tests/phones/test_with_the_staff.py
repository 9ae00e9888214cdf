"""What the desk and the floor see of a sheet that is kept by phone."""

import re

from django.urls import reverse

from tests.factories import BY, save, tables, totals
from tests.phones.phone import A_WINS, both_sign
from tournament.day.rulings import make_ruling, overturn_ruling
from tournament.subjects.floor.calls import open_call
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.floor.decisions import Decision


def at_the_desk(director, event, match):
    return director.get(f"/run/{event.slug}/desk/open", {"sheet": match.number}).json()


def is_ticked_as_signed(answer):
    return bool(re.search(r'name="signed" checked', answer["form"]))


def test_a_sheet_with_one_signature_is_seen_and_can_be_taken_at_the_desk(director, event, match, a, b):
    start_clock(match.round, by=BY)
    a.keep(A_WINS)
    both_sign(a)
    assert "One has signed" in director.get(f"/run/{event.slug}/clock/").text
    assert "B bid 5 downtown" in director.get(f"/run/{event.slug}/calls/rule/", {"sheet": match.number}).text
    assert "has signed." in at_the_desk(director, event, match)["form"]
    taken = director.post(f"/run/{event.slug}/desk/enter", {"sheet": match.number, "do": "tapped"}).json()
    assert taken["verdict"]["words"] == f"{match.team_a} won, 16 to 5" and not is_ticked_as_signed(taken)

    state = a.sheet["state"]
    start_clock(tables(event, 2)[0].round, by=BY)
    assert a.look()["table"] != match.number == b.look()["table"]
    assert a.send("sign", sheet=match.number, state=state) is None  # sent twice
    both_sign(b)
    assert match.versions.get().signed


def test_a_refused_sheet_loses_an_overturned_ruling_and_its_call_ends_with_the_dispute(
    director, event, match, a
):
    a.keep(A_WINS)
    ruling, _ = make_ruling(match, Decision(2, "talking", "A", bidder="B", bid="6 no trump"), by=BY)
    a.look()
    assert a.send("refuse", why="Nobody talked") is None
    overturn_ruling(ruling, by=BY, reason="The wrong table")
    opened = at_the_desk(director, event, match)
    assert "was overturned" in opened["form"] and "Nobody talked" in opened["form"]
    assert not opened["verdict"]["right"] and not is_ticked_as_signed(opened)
    assert open_call(match)
    save(match, totals(16, 5))
    assert open_call(match) is None


def test_a_ruling_on_a_hand_that_is_tapped_already_says_so(director, event, match, a):
    a.keep(A_WINS[:2])

    def preview(hand):
        ruling = {"tech": "renege", "side": "A", "hand": hand, "bid": "4 uptown", "bidder": "B"}
        page = director.get(reverse("ruling_preview", args=[event.slug]), {"sheet": match.number, **ruling})
        assert "loses the hand" in page.text
        return page.text

    assert "already have this hand: B bid 5 downtown" in preview(2)
    assert "already have" not in preview(3)

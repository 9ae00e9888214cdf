"""A phone's sheet that does not go straight in: the floor decides it, or the desk hands it back."""

from tests.factories import BY, finish, save, totals
from tests.phones.phone import A_WINS, bid, both_sign
from tournament.day.rulings import overturn_ruling
from tournament.models import Match, Source
from tournament.subjects.floor.calls import open_call
from tournament.subjects.floor.clock_actions import start_clock


def now(match):
    return Match.objects.in_full().get(pk=match.pk)


def opened(director, event, match):
    return director.get(f"/run/{event.slug}/desk/open", {"sheet": match.number}).json()["form"]


def at_the_desk(director, event, match, do="back", **typed):
    sent = {"sheet": match.number, "expected": now(match).version, "do": do, **typed}
    return director.post(f"/run/{event.slug}/desk/enter", sent).json()


def test_a_floor_directors_decision_is_on_the_sheet_at_the_desk(director, event, match, a):
    a.keep(A_WINS)
    a.send("refuse", why="Hand 2 was a six")
    form, decision = f"/run/{event.slug}/calls/rule/?sheet={match.number}", {"tech": "no-tech", "hand": 2}
    assert "Write what you decided" in director.post(form, decision).text
    director.post(form, decision | {"note": "It was 6 <b>downtown</b>"})
    for page in ("desk/", ""):
        assert f"has decided round 1, table {match.table}" in director.get(f"/run/{event.slug}/{page}").text
    history = director.get(f"/run/{event.slug}/desk/sheet/{match.number}/").text
    for page in (opened(director, event, match), history):
        assert "Decision on hand 2" in page and "It was 6 &lt;b&gt;downtown" in page
    overturn_ruling(match.rulings.get(), by=BY, reason="The wrong table")
    assert "Decision on" not in opened(director, event, match)
    assert "has decided" not in director.get(f"/run/{event.slug}/desk/").text


def test_a_refused_sheet_returns_to_both_phones_and_goes_in_once_both_sign(director, event, match, a, b):
    a.keep(A_WINS)
    a.sign()
    b.send("refuse", why="Hand 2 was a six")
    start_clock(Match.objects.filter(round__number=2).first().round, by=BY)
    assert "Hand back to the phones" in opened(director, event, match)
    assert at_the_desk(director, event, match)["field"] == "reason"
    assert "Handed back" in at_the_desk(director, event, match, reason="Make hand 2 a six")["done"]
    for phone in (a, b):
        sheet = phone.look()["sheet"]
        assert (sheet["number"], sheet["handed_back"], sheet["signed"]) == (
            match.number,
            "Make hand 2 a six",
            [],
        )
        assert "with the director, who" not in phone.words
    assert open_call(match) is None
    assert b.tap(2, bid("B", "6 downtown")) is None
    both_sign(a, b)
    sheet = now(match).sheet
    assert (sheet.dispute, sheet.source, sheet.signed, sheet.points_b) == ("", Source.PHONES, True, 6)
    assert a.look()["table"] != match.number


def test_taps_that_the_rules_refuse_go_back_with_the_rules_own_words(director, event, match, a, b):
    a.keep(A_WINS[:1])
    hands = {"bidder": ["A", "B"] * 2, "bid": ["4u"] * 4, "result": ["made"] * 4}
    assert at_the_desk(director, event, match, **hands)["state"] == "missing"
    assert b.look()["sheet"]["handed_back"].startswith("The points are tied at 8")


def test_a_signed_sheet_that_is_handed_back_counts_for_nothing_until_signed_again(
    director, event, match, a, b
):
    a.keep(A_WINS)
    both_sign(a, b)
    for _ in range(2):
        assert "Handed back" in at_the_desk(director, event, match, reason="Check hand 3", expected=1)["done"]
    assert now(match).is_disputed and match.versions.count() == 2
    both_sign(a, b)
    assert now(match).is_in and now(match).sheet.points_a == 16


def test_a_sheet_that_is_refused_again_leaves_the_phones(director, event, match, a, b):
    a.keep(A_WINS)
    a.send("refuse")
    at_the_desk(director, event, match, reason="Look again")
    a.look()
    assert a.send("refuse") is None
    assert match.number not in (a.look()["table"], b.look()["table"])


def test_the_desks_own_sheet_is_never_handed_back_or_overwritten(director, event, match, a):
    assert "Hand back" not in opened(director, event, match)
    a.keep(A_WINS)
    at_the_desk(director, event, match, reason="Look again")
    a.look()
    save(match, totals(4, 12))
    assert "at the desk already" in a.sign()
    assert "cannot go back" in at_the_desk(director, event, match, reason="Look again")["refused"]
    assert now(match).sheet.winner == "B"


def test_nothing_is_handed_back_in_a_posted_level(director, event, match, a, b):
    a.keep(A_WINS)
    both_sign(a, b)
    finish(event)
    assert "cannot go back" in at_the_desk(director, event, match, reason="Look again")["refused"]


def test_a_typed_reason_stays_when_the_taps_are_taken(director, event, match, a):
    a.keep(A_WINS[:2])
    assert (
        'value="One team went home"'
        in at_the_desk(director, event, match, "tapped", reason="One team went home")["form"]
    )

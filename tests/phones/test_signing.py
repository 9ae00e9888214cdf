from scoring import Hand
from tests.factories import BY, finish, save, tables, totals
from tests.phones.phone import A_WINS, Phone, bid, both_sign, phone_event
from tournament.models import Ruling, Source
from tournament.subjects.floor.calls import open_call
from tournament.subjects.phones.actions import revoke_code, ruling_changed


def rule(match, hand, **cells):
    ruling = Ruling.objects.create(match=match, by="Floor", hand=hand, written=Hand(**cells).as_data())
    ruling_changed(match)
    return ruling


def test_one_team_signing_twice_is_one_signature(match, a):
    a.keep(A_WINS)
    both_sign(a, Phone(match.team_a))
    match.refresh_from_db()
    assert match.sheet is None and a.look()["sheet"]["signed"] == ["A"]


def test_signed_by_both_it_is_in_once_and_the_desk_can_correct_it(match, a, b):
    a.keep(A_WINS[:3])
    a.tap(4, A_WINS[3], id="last")
    state = a.sheet["state"]
    both_sign(a, b)
    assert b.send("sign", sheet=match.number, state=state) is None
    assert a.tap(4, A_WINS[3], id="last", sheet=match.number) is None
    sheet = match.versions.get()
    assert (sheet.source, sheet.signed, sheet.points_a, sheet.points_b) == (Source.PHONES, True, 16, 5)
    assert "in already" in a.tap(1, bid("B"), sheet=match.number)
    assert "in already" in a.send("refuse", sheet=match.number)
    assert "Round 1's sheet is in" in a.words and a.sheet["rows"] == {}
    assert save(match, totals(17, 5), reason="A slip").version == 2


def test_a_change_clears_a_signature_even_if_it_is_undone(a, b):
    a.keep(A_WINS)
    a.sign()
    seen = b.look()["sheet"]["state"]
    b.tap(1, bid("B"))
    b.tap(1, A_WINS[0])
    assert b.sheet["signed"] == []
    assert "just changed" in a.send("sign", state=seen)


def test_tapping_what_is_there_already_keeps_a_signature(a, b):
    a.keep(A_WINS)
    a.sign()
    b.tap(4, A_WINS[3])
    assert b.sheet["signed"] == ["A"]


def test_a_refusal_is_a_dispute_with_the_hands_and_a_call(match, a, b):
    a.keep(A_WINS)
    a.sign()
    assert b.send("refuse", why="Hand 2 was a \x00 six") is None
    match.refresh_from_db()
    assert match.sheet.dispute == f"Team #{match.team_b.number} will not sign: Hand 2 was a six"
    assert len(match.sheet.entry.hands) == 4 and open_call(match).note == match.sheet.dispute
    assert "with the director" in a.sign()
    assert "with the director" in a.words


def test_the_phones_never_overwrite_the_desk(match, a, b):
    a.keep(A_WINS)
    a.sign()
    b.look()
    save(match, totals(4, 12))
    assert "at the desk already" in b.sign()
    assert match.versions.get().winner == "B"


def test_nothing_is_kept_in_a_posted_level(event, match, a):
    finish(event)
    assert "not your table" in a.tap(1, bid("A"))
    assert "event is over" in a.words and match.versions.count() == 1


def test_a_lost_hand_is_there_locked_and_clears_a_signature_until_overturned(match, a, b):
    a.keep(A_WINS)
    a.sign()
    ruling = rule(match, 3, tech="renege", tech_by="A", bidder="A", bid="4 no trump")
    hand = b.look()["sheet"]["hands"]["3"]
    assert (hand["locked"], hand["A"], hand["B"], b.sheet["signed"]) == (True, 0, 8, [])
    assert "has ruled" in b.tap(3, bid("B"))
    ruling.overturned = "Wrong table"
    ruling.save()
    assert b.look()["sheet"]["points"] == {"A": 16, "B": 5}


def test_a_ruling_that_adjusts_a_hand_still_needs_its_books(db):
    match = tables(phone_event(game="american"), 1)[0]
    rule(match, 1, tech="renege", tech_by="A")
    phone = Phone(match.team_a)
    assert not phone.sheet["hands"]["1"]["locked"]
    phone.tap(1, {"books_a": "9"})
    assert phone.sheet["points"] == {"A": 1, "B": 0}


def test_a_ruling_on_the_tie_break_hand_names_the_winner(match, a, b):
    a.keep([bid("A"), bid("B"), bid("A"), bid("B")])
    rule(match, 0, tech="talking", tech_by="A", tiebreak=True)
    both_sign(a, b)
    assert match.versions.get().winner == "B"


def test_a_figure_that_a_director_awarded_needs_no_director_again(match, a, b):
    a.keep(A_WINS[:3])
    rule(match, 4, tech="renege", tech_by="B", points_a="9", points_b="0", reason="A Boston was on")
    both_sign(a, b)
    assert match.versions.get().points_a == 21


def test_what_a_revoked_code_signed_is_unsigned(match, a, b):
    a.keep(A_WINS)
    a.sign()
    revoke_code(match.team_a, by=BY, old_code=match.team_a.code)
    assert a.post("call", {"sheet": match.number}).status_code == 404
    assert (b.look()["sheet"]["signed"], len(b.sheet["rows"])) == ([], 4)


def test_a_reason_typed_while_the_other_team_refuses_is_kept_beside_theirs(match, a, b):
    a.keep(A_WINS)
    a.send("refuse", why="Hand 1 is wrong")
    for _ in range(2):
        assert b.send("refuse", why="Hand 2 was a six", sheet=match.number) is None
    match.refresh_from_db()
    assert "Hand 1 is wrong" in match.sheet.dispute and match.sheet.dispute.count("Hand 2 was a six") == 1

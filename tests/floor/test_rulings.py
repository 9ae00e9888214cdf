import pytest

from scoring import GAMES, Entry, Hand, score_sheet
from scoring.sheets.ruled import TIEBREAK
from tests.factories import BY, drawn_event, play_level, post, save, tables, totals
from tournament.base.errors import Refused
from tournament.day.rulings import RuledMeanwhile, make_ruling, overturn_ruling
from tournament.day.sheets import SheetProblems
from tournament.models import Match, PhoneSheet, Team
from tournament.subjects.floor.clock_actions import start_clock
from tournament.subjects.floor.decisions import Decision
from tournament.subjects.floor.ruling_words import outcome
from tournament.subjects.floor.rulings import techs_on
from tournament.subjects.sheets.versions import ruled_hands

A_MAKES_4 = Hand(bidder="A", bid="4 uptown", result="made")
B_MAKES_4 = A_MAKES_4.swapped()
RENEGE = Decision(2, "renege", "A", bidder="A", bid="5 no trump")


def rule(match, decision, **options):
    return make_ruling(match, decision, by=BY, **options)[0]


def now(match):
    return Match.objects.in_full().get(pk=match.pk)


def hands(*rows):
    return Entry(hands=rows)


def table_of(game="detroit", **house_rules):
    return tables(drawn_event(4, game=game, **house_rules), 1)[0]


@pytest.mark.parametrize(
    ("decision", "points"),
    [
        (RENEGE, 10),
        (Decision(2, "talking", "A"), 4),
        (Decision(2, "bid-out-of-turn", "A", bid="6 downtown"), 6),
        (Decision(2, "renege", "A", bid="4 uptown", points=9, reason="A Boston was on"), 9),
        (Decision(2, "renege", "A", points=13, reason="A Boston was on"), 13),
        (Decision(2, "renege", "A", bid="4 uptown", points=0, reason="Both were at fault"), 0),
    ],
)
def test_a_lost_hand_is_on_the_sheet_with_its_points(event, match, decision, points):
    ruling = rule(match, decision)
    assert f"loses the hand: {points} to {match.team_b}" in outcome(ruling, event.rules)
    assert now(match).round.begun
    sheet = save(match, hands(A_MAKES_4, Hand(), A_MAKES_4, A_MAKES_4))
    assert (sheet.points_a, sheet.points_b, sheet.bostons_b) == (12, points, 0)


def test_totals_are_checked_with_the_ruled_hand_fixed(match):
    rule(match, RENEGE)
    with pytest.raises(SheetProblems, match="hand 2 is 0 to A and 10 to B"):
        save(match, totals(12, 4))
    assert save(match, totals(12, 10)).winner == "A"


@pytest.mark.parametrize(
    ("decision", "words"),
    [
        (Decision(1, "dancing", "A"), "no such tech"),
        (Decision(5, "renege", "A"), "from 1 to 4"),
        (Decision(1, "renege"), "Choose the team"),
        (Decision(1, "renege", "A", bidder="B"), "standing bid"),
        (Decision(1, "renege", "A", bid="9 uptown"), "9"),
        (Decision(1, "renege", "A", points=9), "Give the reason"),
        (Decision(1, "renege", "A", points=-4, reason="Why not"), "0 or more"),
        (Decision(TIEBREAK, "renege", "A", points=9, reason="Why not"), "scores nothing"),
    ],
)
def test_what_the_rules_do_not_allow_changes_nothing(match, decision, words):
    with pytest.raises(Refused, match=words):
        rule(match, decision)
    assert not match.rulings.exists() and not now(match).round.begun


def test_redeals_and_no_tech_are_recorded_and_leave_the_sheet_alone(match):
    for decision in (Decision(1, "misdeal", "A"), Decision(1, "misdeal"), Decision(1, side="A")):
        rule(match, decision)
    assert (match.rulings.count(), ruled_hands(match)) == (3, {})
    assert [ruling.tech for ruling in techs_on(match.team_a)] == ["misdeal"]


def test_a_hand_is_lost_once(match):
    first = rule(match, RENEGE)
    with pytest.raises(Refused, match="That ended the hand"):
        rule(match, Decision(2, "talking", "B"))
    overturn_ruling(first, by=BY, reason="The book was misread")
    rule(match, Decision(2, "renege-unproven", "B"))
    assert ruled_hands(match)[2].tech_by == "B"
    assert not techs_on(match.team_a)


def test_a_double_tap_rules_once_and_a_second_director_is_told(match):
    misdeal = Decision(1, "misdeal")
    assert rule(match, misdeal, expected_rulings=0) == rule(match, misdeal, expected_rulings=0)
    with pytest.raises(RuledMeanwhile, match="Misdeal"):
        rule(match, RENEGE, expected_rulings=0)
    assert match.rulings.count() == 1


def test_a_lost_tiebreak_hand_names_the_winner_and_adds_nothing(match):
    rule(match, Decision(TIEBREAK, "renege", "A", bid="4 uptown"))
    sheet = save(match, hands(A_MAKES_4, A_MAKES_4, B_MAKES_4, B_MAKES_4))
    assert (sheet.points_a, sheet.points_b, sheet.winner) == (8, 8, "B")


@pytest.mark.parametrize("game", GAMES)
def test_every_tech_of_every_game_can_be_ruled_and_said(db, game):
    match = table_of(game)
    rules = match.round.level.event.rules
    for tech in rules.techs:
        ruling = rule(match, Decision(1, tech.key, "B"))
        assert bool(ruled_hands(match)) == (tech.penalty in ("lose_hand", "adjust"))
        assert ruling.removal == ("is removed" in outcome(ruling, rules)) == (tech.penalty == "removal")
        overturn_ruling(ruling, by=BY, reason="On to the next")


def test_a_tech_that_adjusts_is_worked_into_the_hand_as_played(db):
    match = table_of("american")
    rule(match, Decision(1, "renege", "A"))
    score = score_sheet(hands(Hand(books_a="10")), match.round.level.event.rules, ruled_hands(match))
    assert score.hands[0].points == (2, 0)


def test_a_second_tech_in_a_hand_that_is_played_out_takes_the_directors_figures(db):
    match = table_of("norwegian")
    rule(match, Decision(1, "call-out-of-turn", "A", bidder="A", bid="nullo"))
    with pytest.raises(Refused, match="after both penalties"):
        rule(match, Decision(1, "renege", "B"))
    rule(match, Decision(1, "renege", "B", points=16, own_points=20, reason="Both penalties"))
    sheet = save(match, Entry(hands=(Hand(bidder="A", bid="grand", books="7"),), time_called=True))
    assert (sheet.points_a, sheet.points_b) == (16, 20)


@pytest.mark.parametrize(
    "entry", [totals(12, 4), totals(3, 1, reason="The sheet is lost"), hands(*[A_MAKES_4] * 4)]
)
def test_a_ruling_against_a_saved_sheet_disputes_it_until_it_is_overturned(match, entry):
    before = save(match, entry)
    ruling = rule(match, RENEGE)
    assert now(match).is_disputed
    overturn_ruling(ruling, by=BY, reason="Wrong table")
    assert now(match).is_in and now(match).sheet.entry == before.entry


def test_a_saved_sheet_that_agrees_stays_in_until_the_ruling_is_overturned(match):
    save(match, totals(12, 10))
    ruling = rule(match, RENEGE)
    assert now(match).is_in
    with pytest.raises(Refused, match="Give the reason"):
        overturn_ruling(ruling, by=BY, reason=" ")
    overturn_ruling(ruling, by=BY, reason="Not proven after all")
    assert "overturned" in now(match).sheet.dispute
    assert save(match, totals(22, 0), reason="The ruling was overturned").points_a == 22


def test_a_sheet_that_held_an_overturned_ruling_never_comes_back_by_itself(match):
    first = rule(match, RENEGE)
    save(match, totals(12, 10))
    second = rule(match, Decision(3, "renege", "A", bid="7 no trump"))
    for ruling in (first, second):
        overturn_ruling(ruling, by=BY, reason="Misread")
        assert now(match).is_disputed


def test_in_a_posted_level_a_ruling_can_be_overturned_but_not_made(event, match):
    ruling = rule(match, RENEGE)
    save(match, totals(12, 10))
    play_level(event)
    post(event)
    with pytest.raises(Refused, match="at the desk instead"):
        rule(match, Decision(3, "renege", "B"))
    assert "counts until the desk corrects it" in overturn_ruling(ruling, by=BY, reason="On appeal")[0]
    assert now(match).is_in and ruled_hands(match) == {}


def test_signatures_on_the_phones_outlive_neither_a_ruling_nor_its_overturning(match):
    PhoneSheet.objects.create(match=match, number=match.number, signed_a="signed")
    ruling = rule(match, RENEGE)
    assert PhoneSheet.objects.get().signed_a == ""
    PhoneSheet.objects.update(signed_b="signed")
    overturn_ruling(ruling, by=BY, reason="Wrong hand")
    assert PhoneSheet.objects.get().signed_b == ""


@pytest.mark.parametrize("sheet_is_in", [False, True])
@pytest.mark.parametrize("decision", [Decision(2, "cheating", "A"), Decision(2, "talking", "A", remove=True)])
def test_removal_forfeits_the_round_and_mends_the_draw(match, decision, sheet_is_in):
    if sheet_is_in:
        save(match, totals(12, 4))
    rule(match, decision)
    assert (now(match).team_a.status, now(match).sheet.forfeit) == (Team.Status.REMOVED, "A")
    assert list(Match.objects.of_team(match.team_a)) == [match]


def test_a_fight_removes_both_teams_and_overturning_brings_one_back(match):
    rulings = [rule(match, Decision(1, "violence", side)) for side in "AB"]
    assert now(match).sheet.forfeit == "both"
    overturn_ruling(rulings[1], by=BY, reason="They only stood up")
    assert now(match).team_b.is_playing and Match.objects.of_team(match.team_b).count() == 4


def test_only_a_tech_that_may_remove_does(match):
    assert not rule(match, Decision(1, "renege", "A", remove=True)).removal


def test_a_cheat_forfeits_the_round_that_it_cheated_in_though_the_next_has_begun(event, match):
    start_clock(tables(event, 2)[0].round, by=BY)
    rule(match, Decision(1, "cheating", "A"))
    its_tables = [each for each in tables(event) if match.team_a in each.teams]
    assert [each.round.number for each in its_tables] == [1, 2]
    assert all(each.teams["AB".index(each.sheet.forfeit)] == match.team_a for each in its_tables)

"""From the marks that a camera saw to an Entry and its doubts."""

import random

import pytest

from scoring import Hand, play_sheet, rules_for, score_sheet
from scoring.sheets.circles import SHEET_COLUMNS, Circle, Ink, hand_columns
from scoring.sheets.marks import answered, read_marks
from scoring.text.sides import naming
from tests.scans.marked import WON_BY_A, marked

DETROIT = rules_for("detroit", {})
UNSURE = [Ink.FAINT, Ink.STRUCK, Ink.COVERED]
TIED = ("A 4 uptown made", "B 4 uptown made") * 2
SIGNED = "signed=A signed=B"


def circles(rules):
    columns = hand_columns(rules).items()
    rows = [Circle(n, c, v) for n in range(1, rules.rows + 2) for c, values in columns for v in values]
    return rows + [Circle(None, column, v) for column, values in SHEET_COLUMNS.items() for v in values]


class Paper:
    def __init__(self, hands=WON_BY_A, *, rules=DETROIT, printed=None, note=Ink.EMPTY, ruled=None, **marks):
        self.inks = marked(circles(printed or rules), *hands, **marks)
        self.rules, self.note, self.ruled, self.answers = rules, note, ruled, {}

    @property
    def reading(self):
        return read_marks(self.inks, self.note, self.answers, self.rules, self.ruled)

    @property
    def asked(self):
        return [(doubt.hand, doubt.column) for doubt in self.reading.doubts]

    @property
    def doubt(self):
        (only,) = self.reading.doubts
        return only

    @property
    def result(self):
        reading = self.reading
        assert not reading.doubts
        return reading.score.winner, reading.score.points_a, reading.score.points_b

    def press(self, keys):
        for key in keys:
            doubt = self.reading.doubts[0]
            (choice,) = (each for each in doubt.choices if each.key == key)
            self.answers |= answered(self.reading, doubt.question, choice.value)
        return self


def row(number, hand, ink):
    values = (value.replace("_", " ") for value in hand.split())
    return {
        (number, column, value): ink for column, value in zip(hand_columns(DETROIT), values, strict=False)
    }


def test_a_clean_sheet_has_no_doubt_and_needs_no_winner_marked():
    paper = Paper()
    assert paper.result == ("A", 15, 8)
    assert paper.reading.entry.hands[2] == Hand("B", "4 no trump", result="made")
    assert paper.reading.signed


def test_the_order_of_the_circles_does_not_matter():
    paper = Paper(inks={(2, "number", "4"): Ink.MADE})
    reading = paper.reading
    paper.inks = dict(reversed(paper.inks.items()))
    assert paper.reading == reading


def test_two_marks_give_no_points_until_one_key_is_pressed():
    paper = Paper(inks={(2, "number", "4"): Ink.MADE})
    assert (paper.doubt.hand, paper.doubt.message) == (2, "Both 4 and 5 are marked.")
    assert [choice.key for choice in paper.doubt.choices] == [*"4567X"]
    score = paper.reading.score
    assert (score.winner, score.points_a, paper.reading.entry.hands[1].bid) == (None, 10, "")
    assert paper.press("4").result == ("A", 14, 8)


@pytest.mark.parametrize("ink", UNSURE)
def test_any_one_unsure_circle_is_one_doubt_that_one_key_answers(ink):
    for circle in circles(DETROIT):
        paper = Paper(inks={circle: ink})
        assert paper.asked == [(circle.hand, circle.column)]
        assert circle in paper.doubt.circles
        right = next(each for each in Paper().reading.groups if circle in each.inks).value or "none"
        key = next(choice.key for choice in paper.doubt.choices if choice.value == right)
        assert paper.press(key).result == ("A", 15, 8)


def test_a_doubt_can_name_the_teams():
    doubt = Paper(inks={(1, "bidder", "B"): Ink.STRUCK}).doubt
    assert (
        naming(doubt.message, {"A": "#3", "B": "#8"}) == "For who bid, #8 is crossed out, and #3 is marked."
    )


def test_a_number_without_its_kind_is_not_taken_for_uptown():
    paper = Paper(("A 4 - made", *WON_BY_A[1:]))
    assert (paper.doubt.message, paper.reading.score.points_a) == (
        "Nothing is marked for the kind of bid.",
        11,
    )
    assert paper.press("N").result == ("A", 19, 8)


def test_the_rules_do_not_settle_a_doubt_even_where_only_one_answer_fits():
    paper = Paper(WON_BY_A[:2], foot=SIGNED, inks={(None, "time", "yes"): Ink.FAINT})
    assert paper.asked == [(None, "time")]
    assert not paper.reading.entry.time_called
    assert paper.press("Y").result == ("A", 9, 0)


def test_no_winner_is_named_while_a_faint_hand_may_follow():
    paper = Paper(WON_BY_A[:1], foot=f"{SIGNED} time=yes", inks=row(2, "B 6 uptown made", Ink.FAINT))
    assert paper.reading.score.winner is None
    assert paper.doubt.choices[0].label == "B bid 6 uptown, made"
    assert paper.press("Y").result == ("B", 4, 6)


def test_a_row_may_be_gone_through_mark_by_mark():
    paper = Paper(inks=row(1, WON_BY_A[0], Ink.FAINT)).press("G")
    assert paper.asked == [(1, column) for column in hand_columns(DETROIT)]
    assert paper.press("B7UB").reading.entry.hands[0] == Hand("B", "7 uptown", result="boston")


def test_a_crossed_out_row_is_left_out_and_the_tiebreak_row_may_take_its_place():
    paper = Paper((WON_BY_A[0], "", *WON_BY_A[1:]), inks=row(2, "B 6 uptown made", Ink.STRUCK))
    assert paper.asked == [(2, "")]
    assert paper.press("LH").result == ("A", 15, 8)
    assert paper.reading.rows == (1, 3, 4, 5)


def test_the_tiebreak_row_may_be_a_last_hand_where_the_others_are_tied():
    hands = ("A 4 uptown made", "", "A 4 uptown made", "B 4 no_trump made", "B 5 uptown made")
    assert Paper(hands).press("LH").result == ("B", 8, 13)


def test_a_thumb_is_one_question():
    under = [each for each in circles(DETROIT) if each.hand in (3, 4, 5) and each.value in ("set", "boston")]
    paper = Paper(inks=dict.fromkeys(under, Ink.COVERED))
    assert "hand 3, hand 4 and the tie-break" in paper.doubt.message
    assert paper.reading.score.points_b == 0
    assert paper.press("X").result == ("A", 15, 8)


def test_a_mark_under_a_thumb_is_still_asked_for():
    under = {(4, "result", value): Ink.COVERED for value in ("made", "set")} | {
        (5, "result", "set"): Ink.COVERED
    }
    assert Paper(inks=under).press("X").asked == [(4, "result")]
    assert Paper(inks=under).press("GSX").result == ("B", 9, 14)


def test_skipped_rows_are_one_question():
    paper = Paper((WON_BY_A[0], "", "", WON_BY_A[1]), foot=f"{SIGNED} time=yes")
    assert paper.doubt.message.startswith("Rows 2 to 3 are empty")
    assert paper.press("L").result == ("A", 9, 0)


@pytest.mark.parametrize(("ink", "key"), [(Ink.FAINT, "X"), (Ink.MADE, "L")])
def test_a_stray_mark_further_down_skips_no_row(ink, key):
    paper = Paper(WON_BY_A[:1], foot=f"{SIGNED} time=yes", inks={(4, "number", "5"): ink})
    assert paper.doubt.hand == 4
    assert paper.press(key).result == ("A", 4, 0)


def test_clearing_a_group_never_drops_its_row():
    paper = Paper(("A 4 - made", *WON_BY_A[1:]))
    paper.answers |= answered(paper.reading, "1-kind", "none")
    assert paper.asked == [(1, "kind")]


def test_each_team_must_agree():
    paper = Paper(foot="signed=A")
    assert paper.doubt.message.startswith("B's agreement is not marked.")
    assert not paper.reading.signed
    assert paper.press("Y").reading.signed


@pytest.mark.parametrize("note", [Ink.MADE, *UNSURE])
def test_a_note_must_be_looked_at(note):
    paper = Paper(note=note)
    assert paper.asked == [(None, "note")]
    assert paper.press("X").result == ("A", 15, 8)


def test_a_winner_who_did_not_win():
    paper = Paper(foot=f"{SIGNED} winner=B")
    assert paper.asked == [(None, "winner")]
    assert "A has 15, B has 8" in paper.doubt.message
    assert paper.press("A").result == ("A", 15, 8)


def test_nothing_is_piled_on_an_open_doubt():
    assert Paper(foot=f"{SIGNED} winner=A", inks={(4, "bidder", "B"): Ink.MADE}).asked == [(4, "bidder")]
    assert Paper((*TIED, "A 4 uptown made"), inks={(1, "kind", "downtown"): Ink.FAINT}).asked == [(1, "kind")]


def test_too_few_hands_without_time_called():
    paper = Paper(WON_BY_A[:3])
    assert paper.asked == [(None, "time")]
    assert paper.press("Y").result == ("A", 9, 8)


def test_a_tie_needs_its_tiebreak_and_nothing_else_does():
    assert Paper(TIED).asked == [(5, "")]
    assert Paper((*TIED, "B 4 uptown made")).result == ("B", 8, 8)
    unneeded = Paper((*WON_BY_A, "B 4 uptown made"))
    assert unneeded.asked == [(5, "")]
    assert unneeded.press("L").result == ("A", 15, 8)


def test_a_tiebreak_after_time_is_called_skips_no_row():
    assert Paper((*TIED[:2], "", "", "B 4 uptown made"), foot=f"{SIGNED} time=yes").result == ("B", 4, 4)


def test_seven_made_is_a_boston():
    reading = Paper(("A 7 uptown made", *WON_BY_A[1:])).reading
    assert (reading.doubts, reading.score.bostons_a) == ((), 1)


def test_a_hand_after_the_game_had_ended():
    rules = rules_for("bid_whist", {"hands": "", "game": "7"})
    paper = Paper(("A 7 uptown 13", "B 7 uptown 13"), rules=rules)
    assert (paper.doubt.hand, paper.doubt.message[:26]) == (2, "The game was already over.")
    assert paper.press("L").result[0] == "A"


def test_the_tiebreak_is_the_last_row_as_printed():
    longer = rules_for("detroit", {"hands": "6"})
    assert Paper((*TIED, "", "", "B 4 uptown made"), printed=longer).result == ("B", 8, 8)
    assert Paper((*WON_BY_A, "B 4 uptown made"), printed=longer).asked == [(5, "")]
    assert Paper(rules=longer, printed=DETROIT).asked == [(None, "time")]


def test_a_bid_that_is_no_longer_allowed_is_pointed_at():
    hands = ("A 3 uptown made", *WON_BY_A[1:])
    paper = Paper(hands, printed=rules_for("detroit", {"min_bid": "3"}), inks={(3, "bidder", "A"): Ink.FAINT})
    assert paper.asked == [(1, "number"), (3, "bidder")]


RENEGE = {2: Hand(bidder="B", bid="5 downtown", tech="renege", tech_by="B")}


@pytest.mark.parametrize("second", ["", "B", "B 5 downtown"])
def test_a_ruled_hand_may_be_blank_or_partial(second):
    hands = (WON_BY_A[0], second, *WON_BY_A[2:])
    blank = Paper((WON_BY_A[0], "", *WON_BY_A[2:]), ruled=RENEGE).reading
    assert Paper(hands, ruled=RENEGE).result == ("A", blank.score.points_a, 8)
    assert blank.score.points_a > 10


def test_a_ruled_last_hand_may_be_blank():
    assert Paper(WON_BY_A[:3], ruled={4: RENEGE[2]}).reading.doubts == ()


def test_half_a_bid_or_a_result_against_a_ruling_is_asked_about():
    assert Paper((WON_BY_A[0], "B 6", *WON_BY_A[2:]), ruled=RENEGE).asked == [(2, "kind")]
    paper = Paper((WON_BY_A[0], "B 5 downtown made", *WON_BY_A[2:]), ruled=RENEGE)
    assert "ruling" in paper.doubt.message
    assert paper.press("X").result[0] == "A"


def test_a_group_with_no_doubt_can_be_changed_but_only_to_what_it_has():
    paper = Paper()
    assert answered(paper.reading, "1-number", "3") is None
    paper.answers |= answered(paper.reading, "1-number", "6")
    assert paper.result == ("A", 17, 8)


@pytest.mark.parametrize("game", ["detroit", "palace", "bid_whist"])
def test_whatever_is_seen_the_keys_differ_and_no_doubt_means_the_sheet_as_played(game):
    rules, rng = rules_for(game, {}), random.Random(1)
    ending = list(hand_columns(rules))[-1]
    for _ in range(60):
        entry = play_sheet(rules, rng)
        hands = [f"{h.bidder} {h.bid.replace('no t', 'no_t')} {getattr(h, ending)}" for h in entry.hands]
        if len(hands) > rules.rows or any(hand.tiebreak or hand.tech for hand in entry.hands):
            continue
        foot = SIGNED + " time=yes" * entry.time_called
        score = score_sheet(entry, rules)
        assert Paper(hands, rules=rules, foot=foot).result == (score.winner, score.points_a, score.points_b)
        spoiled = {each: rng.choice(UNSURE) for each in rng.sample(circles(rules), rng.choice((1, 3, 20)))}
        paper = Paper(hands, rules=rules, foot=foot, inks=spoiled)
        assert paper.reading.doubts
        for _ in range(4):
            for doubt in paper.reading.doubts:
                assert len({choice.key for choice in doubt.choices}) == len(doubt.choices)
            if choices := [each for doubt in paper.reading.doubts[:1] for each in doubt.choices]:
                paper.press(rng.choice(choices).key)

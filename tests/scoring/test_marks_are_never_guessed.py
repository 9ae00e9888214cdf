"""Any legal sheet of any Bid Whist reads as it was played, and one circle seen wrongly never changes it in silence."""

import random
from dataclasses import replace

import pytest

from scoring import GAMES, Entry, Hand, rules_for, score_sheet
from scoring.sheets.circles import Ink
from scoring.sheets.marks import read_marks
from scoring.sheets.retakes import Retake
from tests.camera.pictures import circles_of
from tests.scoring.test_marks import RENEGE, SIGNED, WON_BY_A, Paper, circles, row

TIME = f"{SIGNED} time=yes"
CLASSIC, NO_HONORS = rules_for("classic"), rules_for("classic", {"honors": "no"})
CLUBS = [dict(preset.settings) for preset in GAMES["bid_whist"].presets]
BID_WHISTS = [
    ("detroit", {}),
    ("detroit", {"min_bid": "7", "hands": "2"}),
    ("palace", {}),
    ("classic", {}),
    ("classic", {"honors": "no", "hands": "2"}),
    *(("bid_whist", settings) for settings in CLUBS),
]


def any_sheet(rules, rng):
    """Any hand is as likely as any other. Time may be called, and the winner may be marked."""
    entry = Entry()
    while (score := score_sheet(entry, rules)).needs:
        if score.needs == "hand" and entry.hands and (len(entry.hands) == rules.rows or rng.random() < 0.15):
            entry = replace(entry, time_called=True)
            continue
        cells = {field.key: rng.choice(field.choices)[0] for field in rules.fields if not field.optional}
        longer = replace(entry, hands=(*entry.hands, Hand(**cells, tiebreak=score.needs == "tiebreak")))
        if not any(problem.hand for problem in score_sheet(longer, rules).problems):
            entry = longer
    return replace(entry, winner=rng.choice(("", score.winner)))


def inks_of(entry, rules):
    return dict.fromkeys(circles(rules), Ink.EMPTY) | dict.fromkeys(circles_of(entry, rules), Ink.MADE)


def outcome(score):
    return score.winner, score.points_a, score.points_b, score.bostons_a, score.bostons_b, score.entry.hands


@pytest.mark.parametrize(("game", "settings"), BID_WHISTS)
def test_one_circle_seen_wrongly_raises_a_doubt_or_changes_nothing(game, settings):
    rules, rng = rules_for(game, settings), random.Random(13)
    for _ in range(8):
        entry = any_sheet(rules, rng)
        inks, played = inks_of(entry, rules), score_sheet(entry, rules)
        reading = read_marks(inks, Ink.EMPTY, {}, rules)
        assert (reading.doubts, reading.score) == ((), played)
        made_or_foot = [circle for circle, ink in inks.items() if ink == Ink.MADE or not circle.hand]
        for circle in (*made_or_foot, *rng.sample(list(inks), 10)):
            opposite = Ink.EMPTY if inks[circle] == Ink.MADE else Ink.MADE
            for ink in (opposite, rng.choice((Ink.FAINT, Ink.STRUCK, Ink.COVERED))):
                reading = read_marks(inks | {circle: ink}, Ink.EMPTY, {}, rules)
                if not reading.doubts:
                    assert ink == opposite and circle.column in ("time", "winner"), (entry, circle, ink)
                    assert outcome(reading.score) == outcome(played), (entry, circle, ink)
                for doubt in reading.doubts:
                    assert len({choice.key for choice in doubt.choices}) == len(doubt.choices)


@pytest.mark.parametrize(
    ("printed", "hand", "good_for"),
    [
        (NO_HONORS, "A 5 12", set()),
        (CLASSIC, "A 5 12 0", {"classic"}),
        (rules_for("bid_whist"), "A 5 uptown 12", {"detroit", "palace", "bid_whist"}),
    ],
)
def test_a_sheet_printed_for_a_game_that_is_bid_otherwise_must_be_typed(printed, hand, good_for):
    for game in GAMES.keys() - good_for:
        paper = Paper([hand], printed=printed, rules=rules_for(game), foot=TIME)
        assert "printed for another game" in paper.doubt.message
        assert not paper.doubt.choices and not paper.reading.score.winner


def test_honors_that_no_longer_count_may_be_left_empty_but_not_marked():
    assert Paper(["A 2 9"], printed=CLASSIC, rules=NO_HONORS, foot=TIME).result == ("A", 3, 0)
    assert "honors changed" in Paper(["A 5 9 4"], printed=CLASSIC, rules=NO_HONORS, foot=TIME).doubt.message


def test_honors_without_a_book_are_asked_about_in_their_column():
    assert Paper(["A 5 13 3"], rules=CLASSIC, foot=TIME).press("4").result == ("A", 11, 0)


def test_a_faint_classic_hand_is_offered_whole():
    marks = {"bidder": "B", "number": "10", "books": "12", "honors_a": "0"}
    paper = Paper([], rules=CLASSIC, foot=TIME, inks={(1, *each): Ink.FAINT for each in marks.items()})
    assert paper.doubt.choices[0].label == "B bid 10, 12 books, honors 0 to A"
    assert paper.press("Y").result == ("B", 0, 10)


def test_the_only_bid_that_a_game_allows_is_offered_as_a_bid():
    paper = Paper(["A - uptown made"], rules=rules_for("detroit", {"min_bid": "7"}), foot=TIME)
    assert paper.doubt.choices[0][:2] == ("7", "7")


def test_a_row_emptied_for_a_ruling_counts_again_when_that_is_overturned():
    paper = Paper((WON_BY_A[0], "B 5 downtown made"), ruled=RENEGE, foot=TIME)
    assert paper.press("X").result == ("A", 9, 0)
    paper.ruled = {}
    assert paper.result == ("B", 4, 5)


def test_a_second_picture_may_lose_a_speck_but_not_a_faint_hand():
    def betters(faint):
        first, second = (Paper(WON_BY_A[:1], foot=TIME, inks=inks).reading for inks in (faint, {}))
        return Retake(first, second).is_better

    assert betters({(2, "number", "6"): Ink.FAINT})
    assert not betters(row(2, "B 6 uptown made", Ink.FAINT))
    assert not betters({(2, "bidder", "B"): Ink.FAINT, (2, "number", "6"): Ink.FAINT})

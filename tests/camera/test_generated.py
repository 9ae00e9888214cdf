"""The benchmark's pictures: that their truth is true, that a misreading is counted, and that a few are read."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from benchmarks.camera.figures import CLEAN, QUESTIONED, WRONG, Trial, report_outcomes
from benchmarks.camera.reading import Told, read_file
from benchmarks.camera.trials import verdict
from benchmarks.pictures import conditions
from benchmarks.pictures.filling import TRAPS, Filling
from benchmarks.pictures.making import make
from benchmarks.pictures.paper import Paper
from benchmarks.pictures.playing import play
from benchmarks.pictures.pose import Pose
from benchmarks.pictures.printed import KINDS, print_pile
from benchmarks.pictures.strokes import fill
from scoring import Entry, Hand, rules_for, score_sheet
from scoring.sheets.circles import hand_columns
from tests.camera.pictures import circles_of

DETROIT = rules_for("detroit", {})
MEANT = Entry((Hand("A", "4 uptown", result="made"),), time_called=True, winner="A")
TRUTH = {"number": 7, "entry": MEANT.as_data(), "must_ask": False}


@pytest.fixture
def pile(db):
    return print_pile("detroit")


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_is_legal_and_fits_its_sheet(kind):
    rules = rules_for(*KINDS[kind][1:3])
    for seed in range(15):
        entry = play(rules, Random(seed))
        circles = circles_of(entry, rules, signed=False)
        assert score_sheet(entry, rules).winner
        groups = {circle[:2] for circle in circles if circle.hand}
        assert len(groups) == len(hand_columns(rules)) * len(entry.hands)
        assert max(circle.hand or 0 for circle in circles) <= rules.rows + 1


def test_a_seed_decides_its_picture(pile):
    piles = dict.fromkeys(KINDS, pile)
    assert make(4, piles) == make(4, piles) != make(8, piles)


def test_every_trap_leaves_something_other_than_the_game(pile):
    for seed, trap in enumerate(("", *TRAPS)):
        filling = Filling(pile, Random(seed), trap)
        plain = dict.fromkeys(circles_of(filling.entry, DETROIT), "made")
        assert (filling.states == plain) == (trap in ("", "note")), trap


def test_marks_are_where_the_truth_says_on_a_bent_and_shrunken_sheet(pile, monkeypatch):
    monkeypatch.setattr("benchmarks.pictures.filling._choose_style", lambda rng: fill)
    rng = Random(1)
    paper = Paper(pile, 0, conditions.Printer(0.85, True, 0.9, 0), Filling(pile, rng))
    photo = replace(conditions.choose_photo(rng, "720p"), tilt=25, bend="two folds", bend_degrees=20)
    pose = Pose(photo, paper.size, (1280, 720), rng)
    grays = np.asarray(pose.warp(paper.picture(1.5, "L", rng), 1.5))
    centers = pose.project(paper.place([spot[:2] for spot in pile.spots.values()])).round().astype(int)
    dark = [grays[y - 4 : y + 5, x - 4 : x + 5].mean() < 160 for x, y in centers]
    assert dark == [circle in paper.filling.states for circle in pile.spots]


@pytest.mark.parametrize(
    ("told", "outcome"),
    [
        ([Told(7, MEANT, ())], CLEAN),
        ([], QUESTIONED),
        ([Told(7, Entry(), ("Hand 1 is not clear.",))], QUESTIONED),
        ([Told(8, MEANT, ())], WRONG),
        ([Told(7, replace(MEANT, time_called=False), ())], WRONG),
        ([Told(7, replace(MEANT, winner=""), ())], WRONG),
        ([Told(7, replace(MEANT, hands=(Hand("A", "4 downtown", result="made"),)), ())], WRONG),
        ([Told(7, MEANT, ("Hand 1 is not clear.",)), Told(8, MEANT, ())], WRONG),
    ],
)
def test_an_answer_is_held_against_the_truth(told, outcome):
    assert verdict(TRUTH, told, DETROIT)[0] == outcome


def test_a_sheet_with_no_one_meaning_may_not_pass():
    assert verdict(TRUTH | {"must_ask": True}, [Told(7, MEANT, ())], DETROIT)[0] == WRONG


def test_one_wrong_acceptance_fails_the_benchmark_and_is_named(capsys):
    assert all(report_outcomes([Trial(5, "hard", "720p", QUESTIONED, "", 0.1)]))
    assert not all(report_outcomes([Trial(9, "hard", "720p", WRONG, "", 0.1)]))
    assert "Seed 9, accepted wrongly" in capsys.readouterr().out


@pytest.mark.slow
def test_scans_and_fair_photos_are_read_and_traps_are_asked_about(pile):
    expected = {7: CLEAN, 10: CLEAN, 1: CLEAN, 8: CLEAN, 9: QUESTIONED, 15: QUESTIONED}
    for seed, outcome in expected.items():
        sample = make(seed, dict.fromkeys(KINDS, pile))
        told, _ = read_file(pile.event.slug, sample.truth["file"], sample.content)
        found, why = verdict(sample.truth, told, DETROIT)
        assert found == outcome, (seed, why)

"""Scoring one row of a sheet: read its cells, work out its points, check those written."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from scoring.hands.entries import BOOKS, Hand
from scoring.hands.results import NOTHING, Award
from scoring.rules.rule_book import Rules
from scoring.sheets.reading import read_hand, written_points
from scoring.text.cells import one_of, read_side
from scoring.text.problems import Fault, Problem
from scoring.text.sides import SIDES, WHO, Side, joined, other, say


@dataclass(frozen=True)
class Row:
    """A hand in its tidy spelling, with what it scores or what is wrong with it."""

    hand: Hand
    award: Award = NOTHING
    problem: Problem | None = None
    as_written: bool = False


def score_hand(written: Hand, rules: Rules, before: Sequence[Award], reason: str = "") -> Row:
    """Scores one row, or says what is wrong with it.

    A director's reason, the row's or the sheet's, accepts the row's points as written.
    """
    return _score_row(written, rules, tuple(before) if rules.looks_back else (), reason)


@lru_cache(maxsize=1024)  # a file of thousands of sheets has only a few hundred different hands
def _score_row(written: Hand, rules: Rules, before: tuple[Award, ...], reason: str) -> Row:
    hand = Hand.from_data(written.as_data())
    try:
        hand = read_hand(hand, rules)
        return _checked(hand, rules, before)
    except Fault as fault:
        with suppress(Fault):
            points = written_points(hand) if hand.reason or reason else None
            if points and (any(points) or (hand.points_a and hand.points_b)):
                return _as_written(hand, points, rules, before)
        if (hand.reason or reason) and not (hand.points_a or hand.points_b):
            cured = say("{} To accept the hand as written, write its points.", fault.problem.reason)
            return Row(hand, problem=replace(fault.problem, reason=cured, unfinished=False))
        return Row(hand, problem=fault.problem)


def _checked(hand: Hand, rules: Rules, before: Sequence[Award]) -> Row:
    points = written_points(hand)
    if points and "points" in rules.game.depths and _needs_its_points(hand, rules):
        award = (
            _from_figure(points, rules)
            if hand.cells.keys() <= {"points_a", "points_b", "reason"}
            else _from_part_of_a_hand(hand, points, rules, before)
        )
        return Row(_with_points(hand, points), award)
    award = work_out(hand, rules, before)
    if points and not _agrees(hand, points, award):
        raise _disagreement(points, award)
    return Row(replace(hand, points_a="", points_b=""), award)


def work_out(hand: Hand, rules: Rules, before: Sequence[Award]) -> Award:
    """What the rules give for a tidy hand, whatever points are written beside it."""
    tech = rules.tech(hand.tech)
    if tech and tech.penalty == "removal":
        raise Fault(
            "removal-as-hand", "tech", f"{tech.name} is not scored as a hand: the team forfeits the round."
        )
    if tech and tech.penalty == "redeal":
        if hand.result or hand.books or hand.books_a:
            raise Fault(
                "redeal-scored", "tech", f"{tech.name} means a new deal, so this row can have no result."
            )
        return Award(words=f"{tech.name}: dealt again, for no points")
    if tech and tech.penalty == "lose_hand":
        offender = read_side("tech_by", "The side penalized", hand.tech_by)
        if hand.bidder and not hand.bid:
            raise Fault("cell-missing", "bid", "Write the standing bid, or clear who bid.", unfinished=True)
        words = say("{} lost the hand on a tech: {}", WHO[offender], tech.name.lower())
        return Award.to(other(offender), rules.lost_hand_value(hand), words=words)
    rules.require_fields(hand)
    award = rules.score(hand, before)
    _check_result(hand, award)
    return award


def _check_result(hand: Hand, award: Award) -> None:
    if not hand.result or not hand.books or award.made is None:
        return
    if award.made != (hand.result != "set") or (hand.result == "boston" and int(hand.books) < BOOKS):
        raise Fault(
            "result-differs",
            "result",
            say('The result is written as "{}", but {}.', hand.result, award.words),
        )


def _needs_its_points(hand: Hand, rules: Rules) -> bool:
    """Whether the other cells leave open what the hand scored."""
    tech = rules.tech(hand.tech)
    if tech:
        return tech.penalty == "lose_hand" and not hand.bid
    return not all(getattr(hand, field.key) for field in rules.fields)


def _with_points(hand: Hand, points: tuple[int, int]) -> Hand:
    return replace(hand, points_a=str(points[0]), points_b=str(points[1]))


def _agrees(hand: Hand, points: tuple[int, int], award: Award) -> bool:
    if any(points):
        return points == award.points
    # Only zeros are written: those of the side that did not score, or of the tie-break.
    return hand.tiebreak or not ((hand.points_a and award.a) or (hand.points_b and award.b))


def in_figures(points: tuple[int, int]) -> str:
    """A hand's points in words, such as "4 to A"."""
    said = [say("{} to {}", figure, WHO[side]) for side, figure in zip(SIDES, points, strict=True) if figure]
    return joined(said, " and ") or "no points"


def _in_points(code: str, side: Side, reason: str, *, unfinished: bool = False) -> Fault:
    return Fault(code, f"points_{side.lower()}", reason, side=side, unfinished=unfinished)


def _disagreement(points: tuple[int, int], award: Award) -> Fault:
    given = say(
        "The sheet gives {}, but the rules give {}: {}.",
        in_figures(points),
        in_figures(award.points),
        award.words,
    )
    reason = joined(filter(None, (given, award.rule)), " ")
    return _in_points("points-differ", "A" if points[0] != award.a else "B", reason)


def _from_figure(points: tuple[int, int], rules: Rules) -> Award:
    (a, b), given = points, in_figures(points)
    if a and b:
        reason = say("The sheet gives {}, but only one side scores on a hand.", given)
        raise Fault("both-score", "points_b", reason)
    if not a and not b:
        raise Fault(
            "nobody-scores",
            "points_a",
            "Neither side has points, but one side scores on every hand.",
            unfinished=True,
        )
    figure = a or b
    side: Side = "A" if a else "B"
    if figure not in rules.figures:
        figures = one_of(map(str, sorted(rules.figures)))
        reason = say("The sheet gives {}, but no hand scores {}. A hand gives {}.", given, figure, figures)
        raise _in_points("points-impossible", side, reason)
    if rules.figures[figure]:
        return Award(a, b, side, say("A Boston: {}", given))
    return Award(a, b, words=given)


def _from_part_of_a_hand(hand: Hand, points: tuple[int, int], rules: Rules, before: Sequence[Award]) -> Award:
    """Points are right if some way of filling the empty cells would give them."""
    missing = [field for field in rules.fields if not getattr(hand, field.key)]
    possible = []
    for values in product(*(dict(field.choices) for field in missing)):
        filled = hand.with_cells({f.key: value for f, value in zip(missing, values, strict=True)})
        with suppress(Fault):
            possible.append(work_out(rules.completed(filled), rules, before))
    fitting = [award for award in possible if award.points == points]
    if not possible:
        return work_out(hand, rules, before)
    if not fitting:
        could = one_of(dict.fromkeys(in_figures(award.points) for award in possible))
        reason = say(
            "The sheet gives {}, but what else is written can only give {}.", in_figures(points), could
        )
        raise _in_points("points-differ", "A" if points[0] else "B", reason, unfinished=not any(points))
    if len(set(fitting)) == 1:
        return fitting[0]
    return Award(*points, boston=fitting[0].boston, words=in_figures(points))


def _as_written(hand: Hand, points: tuple[int, int], rules: Rules, before: Sequence[Award]) -> Row:
    """The points stand. The rest of the row still says who bid, and whether it was a Boston."""
    tech = rules.tech(hand.tech)
    if tech and tech.penalty == "redeal":
        raise Fault("redeal-scored", "tech", "A redeal scores nothing.")
    award = Award()
    with suppress(Fault):
        award = work_out(read_hand(hand, rules), rules, before)
    words = say("{}, accepted as written", in_figures(points))
    award = replace(award, a=points[0], b=points[1], words=words)
    return Row(_with_points(hand, points), award, as_written=True)

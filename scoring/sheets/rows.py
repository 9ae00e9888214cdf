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

MOST_LISTED = 20


@dataclass(frozen=True)
class Row:
    """A hand in its tidy spelling, with what it scores or what is wrong with it.

    Points alone may not show a Boston or a set. `readings` then has what the hand can have been, `award` first.
    """

    hand: Hand
    award: Award = NOTHING
    problem: Problem | None = None
    as_written: bool = False
    readings: tuple[Award, ...] = ()
    written: tuple[int, int] | None = None  # its points on paper, which may include a raise to game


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


def with_backdoor(row: Row, rules: Rules, before: Sequence[Award], reason: str) -> Row:
    """The row with any raise to game that it brings. Its written points may have the raise or lack it."""
    award = row.award if row.problem else rules.ends.with_backdoor(row.award, before)
    if not row.written or row.written in (row.award.points, award.points):
        return row if award is row.award else replace(row, award=award)
    if row.hand.reason or reason:
        return _as_written(row.hand, row.written, rules, before)
    return Row(_with_points(row.hand, row.written), problem=_disagreement(row.written, award).problem)


def _checked(hand: Hand, rules: Rules, before: Sequence[Award]) -> Row:
    points = written_points(hand)
    if points and "points" in rules.game.depths and _needs_its_points(hand, rules):
        fitting = (
            _from_figures(points, rules, before)
            if hand.cells.keys() <= {"points_a", "points_b", "reason"}
            else _from_part_of_a_hand(hand, points, rules, before)
        )
        readings = _readings(fitting, points)
        return Row(_with_points(hand, points), readings[0], readings=readings, written=points)
    award = work_out(hand, rules, before)
    if points and not _agrees(hand, points, award) and not _gives(award, points, rules, before):
        raise _disagreement(points, award)
    return Row(
        replace(hand, points_a="", points_b=""), award, written=points if points and any(points) else None
    )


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
    try:
        rules.require_fields(hand)
    except Fault:
        return True
    return False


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


def _gives(award: Award, points: tuple[int, int], rules: Rules, before: Sequence[Award]) -> bool:
    """Whether these are the hand's points, or would be with a raise to game if it put the bidders out."""
    if award.points == points or not award.set_side:
        return award.points == points
    return rules.ends.raised(award, before, other(award.set_side)).points == points


def _readings(fitting: Sequence[Award], points: tuple[int, int]) -> tuple[Award, ...]:
    """One for each way in which these hands differ for the rest of the sheet, the least eventful first."""
    if len(set(fitting)) == 1 and fitting[0].words:
        return (fitting[0],)
    kinds: dict[tuple[bool, bool, bool, bool], Award] = {}
    for award in fitting:
        words = say("A Boston: {}", in_figures(award.points)) if award.boston else in_figures(award.points)
        kind = award.points != points, award.made is False, bool(award.boston), award.made is None
        kinds.setdefault(kind, Award(*award.points, award.boston, words, award.set_side, made=award.made))
    return tuple(kinds[kind] for kind in sorted(kinds))


def _from_figures(points: tuple[int, int], rules: Rules, before: Sequence[Award]) -> list[Award]:
    if fitting := [award for award in rules.outcomes if _gives(award, points, rules, before)]:
        return fitting
    (a, b), given = points, in_figures(points)
    if a and b:
        both = any(all(award.points) for award in rules.outcomes)
        why = (
            "both sides score only on a set: the bidders lose their bid, and the defenders gain their books past six"
            if both
            else "only one side scores on a hand"
        )
        cannot = " No set comes to that." * (both and a * b < 0)
        raise Fault("both-score", "points_b", say("The sheet gives {}, but {}.{}", given, why, cannot))
    if not a and not b:
        raise Fault(
            "nobody-scores",
            "points_a",
            "Neither side has points, but one side scores on every hand.",
            unfinished=True,
        )
    figures = one_of(map(str, sorted({award.a for award in rules.outcomes if not award.b})))
    reason = say("The sheet gives {}, but no hand scores {}. A hand gives {}.", given, a or b, figures)
    raise _in_points("points-impossible", "A" if a else "B", reason)


def _from_part_of_a_hand(
    hand: Hand, points: tuple[int, int], rules: Rules, before: Sequence[Award]
) -> list[Award]:
    """Points are right if some way of filling the empty cells would give them."""
    missing = [field for field in rules.fields if not getattr(hand, field.key)]
    possible = []
    for values in product(*(dict(field.choices) for field in missing)):
        filled = hand.with_cells({f.key: value for f, value in zip(missing, values, strict=True)})
        with suppress(Fault):
            possible.append(work_out(rules.completed(filled), rules, before))
    fitting = [award for award in possible if _gives(award, points, rules, before)]
    if not possible:
        return [work_out(hand, rules, before)]
    if not fitting:
        could = list(dict.fromkeys(in_figures(award.points) for award in possible))
        only = say("can only give {}", one_of(could)) if len(could) <= MOST_LISTED else "cannot give that"
        reason = say("The sheet gives {}, but what else is written {}.", in_figures(points), only)
        raise _in_points("points-differ", "A" if points[0] else "B", reason, unfinished=not any(points))
    return fitting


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

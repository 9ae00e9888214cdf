"""Putting a row's cells into their one spelling."""

from contextlib import suppress
from dataclasses import replace

from scoring.hands.entries import Hand
from scoring.rules.fields import RESULT, number_field
from scoring.rules.rule_book import Rules
from scoring.text.cells import quoted, read_choice, read_number, read_side, squeezed, whole_number
from scoring.text.problems import Fault
from scoring.text.sides import WHO, say

MOST_POINTS = 9_999
_BOOKS = number_field("books", "Bidders' books")


def read_hand(hand: Hand, rules: Rules) -> Hand:
    """The same hand, tidy, or a Fault at the first cell that cannot be read."""
    fields = {field.key: field for field in rules.fields}
    cells = hand.cells
    if fields.keys() & {"books", "result"}:
        fields = {"books": _BOOKS, "result": RESULT} | fields
        _move_books_out_of_result(cells)
        if fields["books"].results:
            _move_result_out_of_books(cells)
    tidy = {}
    for key, text in cells.items():
        if key in fields:
            try:
                tidy[key] = rules.read_cell(fields[key], text)
            except Fault as fault:
                # Point at the cell in which it was typed.
                if key == "books" and not hand.books:
                    fault.problem = replace(fault.problem, field="result")
                raise
        elif key == "tech":
            tidy[key] = read_tech(text, rules)
        elif key == "tech_by":
            tidy[key] = read_side(key, "The side penalized", text)
        elif key in ("points_a", "points_b", "reason"):
            tidy[key] = text
        elif whole_number(text) != 0 or key.startswith("books"):
            raise Fault(
                "cell-unused",
                key,
                f"{rules.game.title} has no use for {quoted(text)} under {key}. "
                f"A hand has: {', '.join(field.key for field in rules.fields)}.",
            )
    _check_tech(tidy, rules)
    return rules.completed(Hand(**tidy, tiebreak=hand.tiebreak))


def _move_books_out_of_result(cells: dict[str, str]) -> None:
    books = whole_number(cells.get("result", ""))
    if books is None:
        return
    if "books" in cells and whole_number(cells["books"]) != books:
        raise Fault(
            "books-twice", "result", f"The books are written twice, as {quoted(cells['books'])} and {books}."
        )
    cells["books"] = cells.pop("result")


def _move_result_out_of_books(cells: dict[str, str]) -> None:
    if "books" in cells and "result" not in cells:
        with suppress(Fault):
            cells["result"] = read_choice("books", "", cells["books"], dict(RESULT.choices))
            del cells["books"]


def read_tech(text: str, rules: Rules) -> str:
    names = {squeezed(tech.name): tech.key for tech in rules.techs}
    return read_choice("tech", "The tech", text, (tech.key for tech in rules.techs), names)


def penalty_of(hand: Hand, rules: Rules) -> str:
    """The kind of penalty on a row as written; "" if it has no tech that can be read."""
    try:
        tech = rules.tech(read_tech(hand.tech, rules)) if hand.tech else None
    except Fault:
        return ""
    return tech.penalty if tech else ""


def _check_tech(cells: dict[str, str], rules: Rules) -> None:
    tech = rules.tech(cells.get("tech", ""))
    if not tech and "tech_by" in cells:
        side = read_side("tech_by", "The side penalized", cells["tech_by"])
        reason = say("{} is penalized, but for which tech?", WHO[side])
        raise Fault("cell-missing", "tech", reason, side=side, unfinished=True)
    if tech and tech.penalty != "redeal" and "tech_by" not in cells:
        raise Fault(
            "cell-missing", "tech_by", f"{tech.name}: write which side is penalized, A or B.", unfinished=True
        )


def written_points(hand: Hand) -> tuple[int, int] | None:
    """A's and B's points as written, an empty cell being 0; None if neither is written."""
    if not hand.points_a and not hand.points_b:
        return None
    return (
        read_number("points_a", say("{A}'s points"), hand.points_a or "0", -MOST_POINTS, MOST_POINTS, "A"),
        read_number("points_b", say("{B}'s points"), hand.points_b or "0", -MOST_POINTS, MOST_POINTS, "B"),
    )

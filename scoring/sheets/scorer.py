"""Scoring and checking a whole sheet."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from scoring.hands.entries import MOST_ROWS, Entry, Hand
from scoring.hands.results import Award, Score, leader
from scoring.rules.rule_book import Rules
from scoring.sheets.choosing import choose_readings
from scoring.sheets.reading import penalty_of
from scoring.sheets.ruled import TIEBREAK, scoring_rulings
from scoring.sheets.summary import Summary, read_summary, score_totals, who_won, wrong_winner
from scoring.sheets.tally import Tally
from scoring.text.cells import plain, quoted
from scoring.text.problems import Problem
from scoring.text.sides import SIDES, WHO, Side, say

_FORFEITS: dict[str, tuple[str, Side | None]] = {"a": ("A", "B"), "b": ("B", "A"), "both": ("both", None)}


def score_sheet(entry: Entry, rules: Rules, ruled: Mapping[int, Hand] | None = None) -> Score:
    """Scores and checks a sheet. It never raises: what is wrong is among the Score's problems.

    `ruled` has the hands on which a director ruled, by their number among the hands played.
    """
    entry = Entry.from_data(entry.as_data())
    if len(entry.hands) > MOST_ROWS:
        return _refused(
            entry, "hand-too-many", "", f"A sheet has at most {MOST_ROWS} rows, not {len(entry.hands)}."
        )
    if entry.forfeit:
        return _score_forfeit(entry, rules)
    written = [hand for hand in entry.hands if not hand.is_empty]
    if written and "hands" not in rules.game.depths:
        return _refused(
            entry, "totals-only", "total_a", f"{rules.game.title} takes each side's total, not hands."
        )
    rulings = scoring_rulings(ruled or {}, rules)
    summary = read_summary(entry, rules)
    only_redeals = all(penalty_of(hand, rules) == "redeal" for hand in written)
    if only_redeals and (entry.total_a or entry.total_b or "hands" not in rules.game.depths):
        redeals = Tally(entry, rules, {})
        summary = replace(summary, problems=(*redeals.problems, *summary.problems))
        score = score_totals(entry, summary, rules, rulings)
        return replace(score, entry=replace(score.entry, hands=_tidy_hands(redeals)))
    tally = Tally(entry, rules, rulings)
    chosen, in_doubt = choose_readings(tally, summary)
    if not chosen:
        return _score_hands(tally, summary)
    tally = Tally(entry, rules, rulings, chosen)
    score = _score_hands(tally, summary)
    if in_doubt and not tally.problems and not summary.problems:
        return replace(score, winner=None, problems=(who_won(rules),), needs="", outright="")
    if score.winner and (chosen, False) != choose_readings(
        Tally(entry, rules, rulings), Summary({}, None, ())
    ):
        # The foot of the sheet says what its rows do not, so it is kept.
        foot = {key: str(figure) for key, figure in summary.figures.items()} | {
            "winner": summary.winner or ""
        }
        return replace(score, entry=score.entry.with_cells(foot))
    return score


def _refused(entry: Entry, code: str, field: str, reason: str) -> Score:
    return Score(entry, (Award(),) * len(entry.hands), problems=(Problem(code, field, reason),))


def _score_forfeit(entry: Entry, rules: Rules) -> Score:
    """A forfeit has no points here: they depend on the rest of the round."""
    written = plain(entry.forfeit).removeprefix("team ")
    if written not in _FORFEITS:
        return _refused(
            entry, "not-a-side", "forfeit", f"A forfeit is by A, B or both, not {quoted(entry.forfeit)}."
        )
    forfeit, winner = _FORFEITS[written]
    summary = read_summary(entry, rules)
    hands = [h for h in entry.hands if not h.is_empty and penalty_of(h, rules) != "removal"]
    if hands or summary.problems or any(summary.figures.values()):
        return _refused(
            entry,
            "forfeit-scored",
            "forfeit",
            "A forfeit stands in place of a score. Clear one or the other.",
        )
    if summary.winner and summary.winner != winner:
        reason = say("The winner is written as {}, who forfeited.", WHO[summary.winner])
        return _refused(entry, "wrong-winner", "winner", reason)
    tidy = Entry(forfeit=forfeit, reason=entry.reason)
    return Score(tidy, (Award(),) * len(entry.hands), winner=winner, forfeit=forfeit)


def _tidy_hands(tally: Tally) -> tuple[Hand, ...]:
    """Empty rows go, unless a problem's row number depends on them."""
    return tuple(row.hand for row in tally.rows if tally.problems or not row.hand.is_empty)


def _score_hands(tally: Tally, summary: Summary) -> Score:
    entry = replace(tally.entry, hands=_tidy_hands(tally))
    awards = tuple(row.award for row in tally.rows)
    bostons_a, bostons_b = (sum(award.boston == side for award in awards) for side in SIDES)
    score = Score(entry, awards, *tally.points, bostons_a, bostons_b)
    if tally.problems or summary.problems:
        return replace(score, problems=(*tally.problems, *summary.problems))

    needs, doubts = _what_is_lacking(tally)
    doubts += _slips(score, summary, unfinished=needs == "hand")
    excused = bool(doubts and entry.reason and summary.has_totals)
    if excused:
        a, b = summary.points
        score = replace(
            score,
            points_a=a,
            points_b=b,
            bostons_a=summary.figures.get("bostons_a", bostons_a),
            bostons_b=summary.figures.get("bostons_b", bostons_b),
        )
    a, b = score.points_a, score.points_b
    outright = tally.outright
    winner = (
        outright.winner
        if outright
        else leader(a, b) or tally.tiebreak_winner or (summary.winner if excused else None)
    )
    if excused and tally.rules.ends.upsets and summary.winner not in (None, winner):
        winner, outright = summary.winner, None
    problems = [] if excused else doubts
    if problems and entry.reason:
        problems.append(
            Problem("total-missing", "total_a", "To accept the sheet as written, write both totals.")
        )
    if excused and not winner:
        problems.append(
            Problem(
                "winner-missing", "winner", f"The points are tied at {a}. Write who won.", unfinished=True
            )
        )
    if excused or needs != "hand":
        problems += wrong_winner(summary.winner, winner, a, b, outright.why if outright else "")
    if tally.waiting:
        number = min(tally.waiting)
        name = "the tie-break hand" if number == TIEBREAK else f"hand {number}"
        problems.append(
            Problem(
                "ruled-hand-missing",
                "",
                f"A director ruled on {name}, which this sheet lacks.",
                unfinished=bool(needs),
            )
        )
    if problems:
        return replace(score, problems=tuple(problems), needs=needs)

    # Figures that the hands give anyway are dropped, so that two entries of a sheet are equal.
    tidy = Entry(entry.hands, entry.time_called, reason=entry.reason)
    if excused:
        tidy = tidy.with_cells({key: str(figure) for key, figure in summary.figures.items()})
        tidy = replace(
            tidy, winner=str(winner) if winner != leader(a, b) or (outright != tally.outright) else ""
        )
    as_written = excused or any(row.as_written for row in tally.rows)
    return replace(
        score, entry=tidy, winner=winner, as_written=as_written, outright=outright.why if outright else ""
    )


def _what_is_lacking(tally: Tally) -> tuple[Literal["hand", "tiebreak", ""], list[Problem]]:
    rules, (a, b) = tally.rules, tally.points
    if not tally.is_finished:
        if not tally.played:
            message = "No hand is written on this sheet."
        elif rules.hands:
            message = f"Only {len(tally.played)} of {rules.hands} hands, and time was not called. {rules.ending}".strip()
        else:
            message = f"The game is not over at {a} to {b}, and time was not called. {rules.ending}"
        return "hand", [
            Problem("not-finished", "time_called" if tally.played else "", message, unfinished=True)
        ]
    if a == b and not tally.tiebreak_winner and not tally.outright:
        message = f"The points are tied at {a}. One more hand names the winner: add the tie-break hand."
        return "tiebreak", [Problem("tiebreak-missing", "", message, unfinished=True)]
    return "", []


def _slips(score: Score, summary: Summary, *, unfinished: bool) -> list[Problem]:
    """Totals and Bostons that are not what the hands come to."""
    sums: list[tuple[str, Side, str, int]] = [
        ("total_a", "A", "total is", score.points_a),
        ("total_b", "B", "total is", score.points_b),
        ("bostons_a", "A", "Bostons are", score.bostons_a),
        ("bostons_b", "B", "Bostons are", score.bostons_b),
    ]
    return [
        Problem(
            "total-differs",
            key,
            say(
                "{}'s {} written as {}, but the hands total {}.", WHO[side], what, summary.figures[key], right
            ),
            side,
            unfinished,
        )
        for key, side, what, right in sums
        if summary.figures.get(key, right) != right
    ]

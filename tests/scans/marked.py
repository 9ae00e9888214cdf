"""What a camera would see of a sheet, built by hand."""

from scoring.sheets.circles import Circle, Ink
from tests.factories import BY
from tournament.day.scans import accept_scan, answer_doubt, keep_scan
from tournament.printing.scan.form import form_of
from tournament.subjects.scans.seen import Seen

WON_BY_A = ("A 4 uptown made", "B 5 downtown set", "B 4 no_trump made", "A 6 uptown made")
WON_BY_B = ("B 4 uptown made", "A 5 downtown set", "A 4 no_trump made", "B 6 uptown made")


def marked(circles, *hands, foot="signed=A signed=B", inks=None):
    """A hand is such as "A 4 no_trump made", with "-" for a group left empty. `inks` has the last word."""
    seen = dict.fromkeys(circles, Ink.EMPTY)
    columns = list(dict.fromkeys(circle.column for circle in circles if circle.hand))
    made = [
        Circle(row, column, value.replace("_", " "))
        for row, hand in enumerate(hands, 1)
        for column, value in zip(columns, hand.split(), strict=False)
        if value != "-"
    ]
    made += [Circle(None, *each.split("=")) for each in foot.split()]
    changed = dict.fromkeys(made, Ink.MADE) | {Circle(*circle): ink for circle, ink in (inks or {}).items()}
    assert changed.keys() <= seen.keys()
    return seen | changed


def seen_at(match, hands=WON_BY_A, *, note=Ink.EMPTY, picture=b"a picture", **marks):
    form = form_of(match.round.level.event)
    return Seen(match.number, form.key, marked(list(form.spots), *hands, **marks), note, picture)


def keep(match, *hands, **marks):
    return keep_scan(match.round.level.event, seen_at(match, *hands, **marks), by=BY)


def accept(judgment, by=BY):
    return accept_scan(judgment.scan, by=by, expected_stamp=judgment.stamp)


def press(judgment, keys):
    for key in keys:
        doubt = judgment.doubts[0]
        (choice,) = (each for each in doubt.choices if each.key == key)
        judgment = answer_doubt(judgment.scan, doubt.question, choice.value)
    return judgment

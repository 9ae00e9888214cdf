"""Saving at the desk, where a correction that moves anything else is shown first."""

from functools import partial

from django.template.loader import render_to_string

from tournament.day.corrections import correct_sheet, paired_since
from tournament.day.cuts import Recut
from tournament.day.posting import posted_again_words
from tournament.day.previews import ToChoose, Way, decide
from tournament.day.sheets import save_sheet
from tournament.models import Match, Role, SheetVersion
from tournament.pages.common.access import StaffRequest
from tournament.pages.common.recuts import recut_ways
from tournament.pages.sheets.forms import TypedSheet
from tournament.pages.sheets.pictures import keeping_picture
from tournament.subjects.draws.stored import StoredDraw


class ToConfirm(Exception):
    def __init__(self, html: str) -> None:
        self.html = html


def save_or_correct(request: StaffRequest, match: Match, typed: TypedSheet) -> tuple[SheetVersion, list[str]]:
    """Returns the sheet, and what followed from it in words."""
    level, by, do = match.round.level, request.actor, request.POST.get("do", "")
    save = partial(
        save_sheet,
        match,
        typed.to_save,
        by=by,
        expected_version=typed.expected,
        reason=typed.reason,
        signed=typed.signed,
    )
    if match.sheet is None:
        return keeping_picture(request.event, typed, save), []

    def correct(recut: Recut = Recut.AFRESH, *, pairing_again: bool = False) -> SheetVersion:
        change = partial(correct_sheet, match, partial(save, recut=recut), by=by, pairing_again=pairing_again)
        return keeping_picture(request.event, typed, change)

    paired = paired_since(level, match.round.number)
    ways = [Way(correct, "Save the correction", "Keep the pairings", paired)]
    if level.is_posted:
        ways = recut_ways(level.after(), correct, "Save and post again")
    elif paired and by.is_director:
        again = partial(correct, pairing_again=True)
        heading, note = "Pair it again", "Choose this only if nobody has started that round."
        if StoredDraw(level).format.seats_lead_on:
            heading, note = "Swap their next seats", "Choose this if the two teams moved by the right result."
        ways.append(Way(again, "", heading, note, key="pair", unasked=True))
    newest = request.event.undoables.values_list("pk", flat=True)
    before = newest.first()
    try:
        sheet = decide(request.event, ways, do if ":" in do else "", with_sheets=level.is_posted)
    except ToChoose as choice:
        context = {"level": level, "options": choice.options, "stale": choice.stale}
        raise ToConfirm(render_to_string("sheets/correction.html", context)) from None
    if sheet.version == match.version:
        return sheet, []
    followed = [
        posted_again_words(level) if level.is_posted else "",
        "The next round is paired again." if do.startswith("pair:") else paired,
        "A mistake? Choose Undo, above."
        if request.role == Role.DIRECTOR and newest.first() != before
        else "",
    ]
    return sheet, [words for words in followed if words]

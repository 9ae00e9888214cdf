"""Saving at the desk, where a correction that moves anything else is shown first."""

from typing import Any

from django.template.loader import render_to_string

from tournament.day.consequences import consequences
from tournament.day.cuts import Recut
from tournament.day.posting import posted_again_words
from tournament.day.sheets import save_sheet
from tournament.models import Match, SheetVersion
from tournament.pages.common.access import StaffRequest
from tournament.pages.sheets.forms import TypedSheet


class ToConfirm(Exception):
    def __init__(self, html: str) -> None:
        self.html = html


def save_or_correct(request: StaffRequest, match: Match, typed: TypedSheet) -> tuple[SheetVersion, list[str]]:
    """Returns the sheet, and what followed from it in words."""
    level, do = match.round.level, request.POST.get("do")

    def save(**options: Any) -> Any:
        return save_sheet(
            match,
            typed.to_save,
            by=request.actor,
            expected_version=typed.expected,
            reason=typed.reason,
            signed=typed.signed,
            **options,
        )

    if level.is_posted and do not in ("correct", "reopen"):
        tried = []
        found = consequences(request.event, lambda: tried.append(save(back_up=False)), only=level)
        if tried[0].version != match.version:
            raise ToConfirm(render_to_string("sheets/correction.html", {"consequence": found[0]}))
    sheet = save(recut=Recut.REOPEN if do == "reopen" else Recut.AFRESH)
    return sheet, [posted_again_words(level)] if level.is_posted and sheet.version != match.version else []

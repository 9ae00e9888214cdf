"""What a table has tapped on its phones, for the staff to see before it is signed."""

from typing import NamedTuple

from scoring import Entry
from tournament.models import Match, Partnership, PhoneSheet
from tournament.subjects.phones.drafts import Draft
from tournament.subjects.sheets.versions import ruled_hands


class Tapped(NamedTuple):
    draft: Draft
    signed_by: list[Partnership]
    handed_back: str  # the problem with which the desk returned it

    @property
    def entry(self) -> Entry:
        return self.draft.entry


def tapped_at(match: Match) -> Tapped | None:
    """What the table has tapped. None if nothing, or once it has a sheet that was not handed back."""
    kept = None if match.is_in else PhoneSheet.objects.filter(number=match.number or 0).first()
    if kept is None or not kept.rows or (match.sheet and not kept.is_handed_back(match)):
        return None
    draft = Draft(match.round.level.event.rules, kept.rows, ruled_hands(match))
    signatures = zip(match.sides, (kept.signed_a, kept.signed_b), strict=True)
    signed_by = [team for team, signature in signatures if signature]
    return Tapped(draft, signed_by, kept.problem if kept.is_handed_back(match) else "")

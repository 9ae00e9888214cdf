"""What a table has tapped on its phones, for the staff to see before it is signed."""

from typing import NamedTuple

from scoring import Entry
from tournament.models import Match, PhoneSheet, Team
from tournament.subjects.phones.drafts import Draft
from tournament.subjects.sheets.versions import ruled_hands


class Tapped(NamedTuple):
    draft: Draft
    signed_by: list[Team]

    @property
    def entry(self) -> Entry:
        return self.draft.entry


def tapped_at(match: Match) -> Tapped | None:
    """What the table has tapped. None if nothing, or once it has a sheet, which then stands."""
    kept = None if match.sheet else PhoneSheet.objects.filter(number=match.number or 0).first()
    if kept is None or not kept.rows:
        return None
    draft = Draft(match.round.level.event.rules, kept.rows, ruled_hands(match))
    signatures = zip(match.teams, (kept.signed_a, kept.signed_b), strict=True)
    return Tapped(draft, [team for team, signature in signatures if signature])

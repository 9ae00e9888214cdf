"""An import between its pages. It travels signed in the form, so nothing is stored until teams are added."""

from dataclasses import dataclass, field, replace
from typing import Any

from django.core import signing

from tournament.base.errors import Refused
from tournament.files.grids.cells import Row
from tournament.files.grids.reading import Grid
from tournament.files.rosters.reader import Roster, roster_of
from tournament.files.rosters.rows import LeftOut
from tournament.files.rosters.signup_lists import SignupList

_SALT = __name__
_LONGEST = 1_500_000  # within what Django takes in one form


@dataclass
class Draft:
    listed: SignupList
    fixes: dict[int, dict[str, Any] | None] = field(default_factory=dict)  # by row; None skips the row
    put_back: list[int] = field(default_factory=list)  # rows that the reader would leave out

    def roster(self) -> Roster:
        """The list as the director has fixed it so far."""
        roster = roster_of(self.listed, self.put_back)
        rows, left_out = [], list(roster.left_out)
        for row in roster.rows:
            if row.row not in self.fixes:
                rows.append(row)
            elif (details := self.fixes[row.row]) is not None:
                rows.append(replace(row, signup=replace(row.signup, **details), misgivings=(), look=""))
            else:
                left_out.append(LeftOut(row.row, row.written, "You skipped it", can_return=True))
        return replace(roster, rows=rows, left_out=left_out)

    def packed(self) -> str:
        listed = self.listed
        rows = [(row.number, row.cells, list(row.doubts.items())) for row in listed.grid.rows]
        shape = (
            listed.top,
            listed.has_headings,
            listed.keys,
            listed.question,
            listed.note,
            False,
            listed.singles,
        )
        text = signing.dumps(
            (rows, listed.grid.separator, shape, list(self.fixes.items()), self.put_back),
            salt=_SALT,
            compress=True,
        )
        if len(text) > _LONGEST:
            raise Refused("The list holds too much text to preview. Delete the columns that are not needed.")
        return text

    @classmethod
    def unpack(cls, text: str) -> "Draft":
        try:
            rows, separator, shape, fixes, put_back = signing.loads(text, salt=_SALT)
        except (signing.BadSignature, ValueError):
            raise Refused("That preview is out of date. Choose the file or paste the list again.") from None
        grid = Grid([Row(number, cells, dict(doubts)) for number, cells, doubts in rows], separator=separator)
        return cls(SignupList(grid, *shape), dict(fixes), put_back)

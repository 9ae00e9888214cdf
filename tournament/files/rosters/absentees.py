"""The rows of a sign-up list that are not coming: marked so, or under a heading such as Waiting list."""

import re

from tournament.files.grids.cells import Row, quoted
from tournament.files.grids.headings import Record, Table
from tournament.files.rosters.columns import NAME_KEYS
from tournament.files.rosters.remarks import GONE

_GONE_ANYWHERE = re.compile(rf"(?i)(?:(?:order |fully |and )?(?:{GONE})\W*){{1,3}}")
_GONE_MENTIONED = re.compile(rf"(?i)\b(?:{GONE})\b")
_GONE_STATUS = re.compile(
    rf"(?i)(?!partial|not (?:cancel|refund|withdr)).*(?:{GONE}|cancel|declined|deleted|void|no.show"
    r"|not going|dropped|transferred|wait.?list|abandoned|expired).*|no|n|false|out"
)
_COMING = re.compile(
    r"(?i)|attending|checked.in|confirmed|completed?|(?:un|not )?paid|registered|active|going|yes|y|true|ok|in"
)
_SECTION = re.compile(r"(?i)\W*(?:wait(?:ing)?.?list(?:ed)?|cancellations|(?:cancell?ed|withdrawn) teams)\W*")
# These could be a team's name, on a list that names no players.
_SHORT_SECTION = re.compile(r"(?i)\W*(?:cancell?ed|withdrawn|alternates|(?P<coming>confirmed|registered))\W*")


class Absentees:
    """Asked about each row in turn, since a heading holds for the rows under it."""

    def __init__(self, table: Table) -> None:
        self.names = {at for key, at in table.columns.items() if key in NAME_KEYS or key == "club"}
        players = [at for key, at in table.columns.items() if key in NAME_KEYS - {"team"}]
        self.names_players = any(row.cell(at) for row in table.body for at in players)
        self.under = ""

    def why_left_out(self, row: Row, record: Record, notes: list[str]) -> str:
        """Nothing for a row that is coming. What is taken as coming, but might not be, joins the notes."""
        first = row.filled[0][:100]
        short = _SHORT_SECTION.fullmatch(first) if self.names_players else None
        if len(row.filled) == 1 and (short or _SECTION.fullmatch(first)):
            self.under = "" if short and short["coming"] else first
            return "A heading"
        if self.under:
            return f"Under {quoted(self.under)}"
        remarks = [cell[:200] for at, cell in enumerate(row.cells) if at not in self.names]
        marks = [cell for cell in remarks if _GONE_ANYWHERE.fullmatch(cell)]
        if marks or _GONE_STATUS.fullmatch(record["status"][:100]):
            return f"Marked {quoted((marks or [record['status']])[0])}"
        if not _COMING.fullmatch(record["status"]):
            notes.append(f"Row {row.number}: the status {quoted(record['status'])} is taken as coming.")
        elif remark := next(filter(_GONE_MENTIONED.search, remarks), None):
            notes.append(f"Row {row.number}: it is taken as coming, though it says {quoted(remark)}.")
        return ""

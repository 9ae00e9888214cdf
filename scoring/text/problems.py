"""What can be wrong with a sheet, as data that a screen acts on and words that it shows."""

from dataclasses import dataclass

from scoring.text.sides import Side, say


class RuleError(ValueError):
    """Something that the rules do not allow, in words for the director."""


class Clash(RuleError):
    """House rules that cannot go together. `keys` are those to blame."""

    def __init__(self, reason: str, keys: tuple[str, ...]) -> None:
        super().__init__(reason)
        self.keys = keys


@dataclass(frozen=True)
class Problem:
    code: str  # which kind of problem, such as "points-differ"; its wording may change, and this will not
    field: str  # the cell to point at, or "" for none
    reason: str
    side: Side | None = None  # whose figure or fault it is, if it is one side's
    unfinished: bool = False  # more writing will cure it
    hand: int | None = None  # the row, from 1; None for the whole sheet
    tiebreak: bool = False  # that row is a tie-break hand

    @property
    def message(self) -> str:
        """The reason, after the name of its hand if it has one."""
        if self.hand is None:
            return self.reason
        return say("{}: {}", "Tie-break hand" if self.tiebreak else f"Hand {self.hand}", self.reason)


class Fault(RuleError):
    """A problem met while reading one row, which does not yet know its place on the sheet."""

    def __init__(
        self, code: str, field: str, reason: str, *, side: Side | None = None, unfinished: bool = False
    ) -> None:
        super().__init__(reason)
        self.problem = Problem(code, field, reason, side, unfinished)

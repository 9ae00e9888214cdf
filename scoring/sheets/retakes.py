"""Two pictures of one sheet: whether the later betters the earlier, repeats it, or goes against it."""

from dataclasses import dataclass
from functools import cached_property

from scoring.sheets.circles import Ink
from scoring.sheets.marked_rows import LEAVE_OUT
from scoring.sheets.marks import Reading

_INKED = {Ink.MADE, Ink.STRUCK}
_UNCLEAR = {Ink.FAINT, Ink.COVERED}


@dataclass(frozen=True)
class Retake:
    """If it is not better and adds something, the two differ, and a person must choose."""

    first: Reading  # with whatever a person has answered
    second: Reading

    @property
    def is_better(self) -> bool:
        """It shows all that was sure in a doubtful first, bears out what a person said of that, and shows more."""
        if not self.first.doubts or any(was in _INKED for was, _ in self._changes):
            return False
        if self._is_overruled or self._loses_pencil or self._undoes_an_answer:
            return False
        return self._has_new_ink or _unsureness(self.second) < _unsureness(self.first)

    @property
    def adds_nothing(self) -> bool:
        if not self._changes:
            return True
        if not (self.first.doubts or self.second.doubts):
            return self.first.score.entry == self.second.score.entry
        is_contradicted = any(was in _INKED and now not in _UNCLEAR for was, now in self._changes)
        return not (is_contradicted or self._has_new_ink or self._is_overruled)

    @cached_property
    def _changes(self) -> set[tuple[Ink, Ink]]:
        """The two may be of different printings, and a circle that one lacks is empty there."""
        first, second = (
            {circle: ink for group in each.groups for circle, ink in group.inks.items()}
            for each in (self.first, self.second)
        )
        pairs = {(first.get(circle, Ink.EMPTY), second.get(circle, Ink.EMPTY)) for circle in first | second}
        pairs.add((self.first.note, self.second.note))
        return {(was, now) for was, now in pairs if was != now}

    @property
    def _has_new_ink(self) -> bool:
        return any(was == Ink.EMPTY and now in _INKED for was, now in self._changes)

    @property
    def _loses_pencil(self) -> bool:
        """Faint marks in two boxes of a row, or in the note's, may be a light pencil: without them it shows less."""
        bare = {group.question for group in self.second.groups if not group.showing(*_INKED, *_UNCLEAR)}
        lost = [each.hand for each in self.first.groups if each.showing(Ink.FAINT) and each.question in bare]
        return len(set(lost)) < len(lost) or (self.first.note, self.second.note) == (Ink.FAINT, Ink.EMPTY)

    @property
    def _undoes_an_answer(self) -> bool:
        """Whether it is sure of a group, and not as a person gave it. They may have changed a mark that was clear."""
        said = {group.question: group.value for group in self.first.groups if group.answer}
        return any(
            new.is_sure and new.value != said.get(new.question, new.value) for new in self.second.groups
        )

    @property
    def _is_overruled(self) -> bool:
        """Whether it clearly shows a mark that was unclear in the first, and that a person took for none."""
        now = {circle: ink for group in self.second.groups for circle, ink in group.inks.items()}
        if "note" in self.first.answers and self.first.note in _UNCLEAR and self.second.note in _INKED:
            return True
        return any(
            ink in _UNCLEAR and now.get(circle) == Ink.MADE and (is_out or circle.value != group.value)
            for group in self.first.groups
            if (is_out := self.first.answers.get(str(group.hand)) == LEAVE_OUT.value) or group.answer
            for circle, ink in group.inks.items()
        )


def _unsureness(reading: Reading) -> tuple[int, int]:
    return sum(not group.is_sure for group in reading.groups), len(reading.doubts)

"""How long rounds and cuts take: the one arithmetic of the timetable and of choosing a format."""

from dataclasses import dataclass
from datetime import timedelta

from tournament.models.events import MINUTES_TO_CHANGE_TABLES

# Allowed for until the day shows better.
CHANGING_TABLES = timedelta(minutes=MINUTES_TO_CHANGE_TABLES)
MAKING_A_CUT = timedelta(minutes=15)


@dataclass(frozen=True)
class Pace:
    playing: timedelta  # one round
    changing: timedelta = CHANGING_TABLES
    cutting: timedelta = MAKING_A_CUT  # on top of changing tables
    measured: bool = False

    @property
    def a_round(self) -> timedelta:
        """From one start to the next."""
        return self.playing + self.changing

    @property
    def minutes_a_round(self) -> int:
        return round(self.a_round / timedelta(minutes=1))

    def time_for(self, rounds: int, cuts: int = 0) -> timedelta:
        """From the first deal to the last hand."""
        return rounds * self.a_round - self.changing + cuts * self.cutting

    def rounds_within(self, time: timedelta, cuts: int = 0) -> int:
        return (time - self.time_for(0, cuts)) // self.a_round

"""What is stored, with its constraints. Workflow lives in each job's actions."""

from .draws import Match, Round, Seat, SheetCounter, VoidNumber
from .events import Event, Level, LogEntry, Setup
from .floor import Announcement, Call, Clock, ExtraTime, Ruling
from .sheets import SheetVersion, Source
from .staff import Membership, Role
from .standings import Posting
from .teams import Entrant, Team

__all__ = [
    "Announcement",
    "Call",
    "Clock",
    "Entrant",
    "Event",
    "ExtraTime",
    "Level",
    "LogEntry",
    "Match",
    "Membership",
    "Posting",
    "Role",
    "Round",
    "Ruling",
    "Seat",
    "Setup",
    "SheetCounter",
    "SheetVersion",
    "Source",
    "Team",
    "VoidNumber",
]

"""What is stored, with its constraints. Workflow lives in each job's actions."""

from .draws import Match, Round, Seat, SheetCounter, VoidNumber
from .events import Event, Level, LogEntry, Setup
from .floor import Announcement, Call, Clock, ExtraTime, Ruling
from .money import LedgerLine, Method, MoneyPlan, Purpose
from .phones import PhoneSheet
from .sheets import SheetVersion, Source
from .staff import JoinCode, Membership, Role
from .standings import Posting
from .teams import Entrant, Team

__all__ = [
    "Announcement",
    "Call",
    "Clock",
    "Entrant",
    "Event",
    "ExtraTime",
    "JoinCode",
    "LedgerLine",
    "Level",
    "LogEntry",
    "Match",
    "Membership",
    "Method",
    "MoneyPlan",
    "PhoneSheet",
    "Posting",
    "Purpose",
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

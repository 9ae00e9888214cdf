"""What is stored, with its constraints. The rules and the workflow are elsewhere."""

from tournament.models.draws import SIDES_OF_A_MATCH, Match, Round, Seat, VoidNumber, sides_in
from tournament.models.events import Event, Level, LogEntry, Setup
from tournament.models.floor import Announcement, Call, Clock, ClockAhead, ExtraTime, GameClock, Ruling
from tournament.models.money import LedgerLine, Method, MoneyPlan, Purpose
from tournament.models.partnerships import Partnership
from tournament.models.phones import PhoneSheet
from tournament.models.players import OtherName, Player, PlayerChange, TwoPeople
from tournament.models.records import PairRecord, PlayerRecord, Sums, Tally
from tournament.models.scans import Scan
from tournament.models.seasons import Season
from tournament.models.sheets import SheetVersion, Source
from tournament.models.signups import Acceptance, SignupRequest
from tournament.models.staff import JoinCode, Membership, Role
from tournament.models.standings import Posting
from tournament.models.teams import Entrant, Price, Team, TeamMember
from tournament.models.undo import Undoable

__all__ = [
    "SIDES_OF_A_MATCH",
    "Acceptance",
    "Announcement",
    "Call",
    "Clock",
    "ClockAhead",
    "Entrant",
    "Event",
    "ExtraTime",
    "GameClock",
    "JoinCode",
    "LedgerLine",
    "Level",
    "LogEntry",
    "Match",
    "Membership",
    "Method",
    "MoneyPlan",
    "OtherName",
    "PairRecord",
    "Partnership",
    "PhoneSheet",
    "Player",
    "PlayerChange",
    "PlayerRecord",
    "Posting",
    "Price",
    "Purpose",
    "Role",
    "Round",
    "Ruling",
    "Scan",
    "Season",
    "Seat",
    "Setup",
    "SheetVersion",
    "SignupRequest",
    "Source",
    "Sums",
    "Tally",
    "Team",
    "TeamMember",
    "TwoPeople",
    "Undoable",
    "VoidNumber",
    "sides_in",
]

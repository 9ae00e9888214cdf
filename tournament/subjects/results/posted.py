"""Everything that the results show, gathered once for the page, the book, the workbook and the web page."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from scoring import Entry, score_sheet
from scoring.standings.bostons import count_bostons
from scoring.standings.ranking import Standing, TeamCard
from tournament.models import Event, Level, SheetVersion
from tournament.subjects.money.accounts import plan_of
from tournament.subjects.standings.public import FinalPlace, final_places, shown_standings

LEADERS = 10


class PostedLevel(NamedTuple):
    level: Level
    rows: list[Standing]


class Leader(NamedTuple):
    place: int
    team: TeamCard
    bostons: int


class Bid(NamedTuple):
    number: int | None  # None in a game whose bids have no number
    kind: str
    made: bool | None  # None in a game where a trump is named and nothing is promised


@dataclass(frozen=True)
class Bidding:
    bids: Counter[Bid]
    sheets: int  # that were played, as against forfeited
    sheets_with_hands: int
    sheets_with_bids: int


class Results:
    """Provisional standings are no result, so a level counts here only once it is posted."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self.levels = [
            PostedLevel(level, shown_standings(level) or [])
            for level in event.reached_levels()
            if level.is_posted
        ]

    @cached_property
    def places(self) -> list[FinalPlace]:
        return final_places(self.event)

    @property
    def champion(self) -> TeamCard | None:
        return self.places[0].team if self.places else None

    @property
    def placed(self) -> int:
        """How many places get a certificate: the first four, or all that win a prize."""
        plan = plan_of(self.event)
        return min(max(4, len(plan.prizes), *(award.place or 0 for award in plan.awards)), len(self.places))

    @property
    def runners_up(self) -> list[FinalPlace]:
        return [row for row in self.places[1:] if row.place <= 4][:7]

    @property
    def team_count(self) -> int:
        return len(self.levels[0].rows) if self.levels else 0

    @cached_property
    def bostons(self) -> list[Leader]:
        """Every team that ran one, most first. A removed team leads nothing."""
        rows = [row for posted in self.levels for row in posted.rows]
        removed = set(self.event.teams.filter(status="removed").values_list("pk", flat=True))
        counts = [pair for pair in count_bostons(rows).most_common() if pair[0].id not in removed]
        leaders: list[Leader] = []
        for count, level_teams in groupby(counts, key=lambda pair: pair[1]):
            place = len(leaders) + 1
            leaders += [Leader(place, team, count) for team, _ in level_teams]
        return leaders

    @property
    def boston_leaders(self) -> list[Leader]:
        """The teams with the most Bostons: about ten, and never some of those tied without the others."""
        leaders = self.bostons
        if len(leaders) <= LEADERS or leaders[LEADERS].place == 1:
            return [leader for leader in leaders if leader.place == 1 or len(leaders) <= LEADERS]
        return [leader for leader in leaders if leader.place < leaders[LEADERS].place]

    @cached_property
    def bidding(self) -> Bidding:
        """The bids, from the very sheets that each posting counted."""
        postings = (posted.level.postings.last() for posted in self.levels)
        counted = {sheet for posting in postings if posting for sheet in posting.sheets}
        versions = SheetVersion.objects.filter(match__round__level__event=self.event, forfeit="")
        rules = self.event.rules
        bids: Counter[Bid] = Counter()
        sheets = with_hands = with_bids = 0
        for pk, written in versions.values_list("pk", "written"):
            if pk in counted:
                entry = Entry.from_data(written)
                hands = score_sheet(entry, rules).hands if entry.hands else ()
                found = [
                    Bid(hand.bid_number, hand.bid_kind, hand.made)
                    for hand in hands
                    if hand.bid_number or hand.bid_kind
                ]
                bids.update(found)
                sheets += 1
                with_hands += bool(hands)
                with_bids += bool(found)
        return Bidding(bids, sheets, with_hands, with_bids)

    @cached_property
    def paths(self) -> list[list[Standing]]:
        """Each team's standing in every level that it played. Those that went furthest come first."""
        paths: dict[int, list[Standing]] = {}
        for posted in reversed(self.levels):
            for row in posted.rows:
                for entrant in row.team.entrants:
                    paths.setdefault(entrant.id, []).insert(0, row)
        return list(paths.values())

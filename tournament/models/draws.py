"""Rounds, who sits where in them, and the numbers printed on their sheets."""

from __future__ import annotations

from django.db import models
from django.db.models import F, Q

from scoring.text.sides import Side
from tournament.formats.draw import round_title
from tournament.models.events import Event, Level
from tournament.models.partnerships import Partnership
from tournament.models.teams import Team, TeamMember

SIDES_OF_A_MATCH = ("team_a", "team_b", "partner_a", "partner_b")


def sides_in(event: Event) -> tuple[str, ...]:
    """Those that this event's matches can fill. A join to a partner costs as much when there is none."""
    return SIDES_OF_A_MATCH if event.singles else SIDES_OF_A_MATCH[:2]


class Round(models.Model):
    class State(models.TextChoices):
        DRAWN = "drawn"  # nothing shows that play has started, so a draw may still move its teams
        IN_PLAY = "in_play"
        ENDED = "ended"  # every table has handed in a sheet, or a director ended its clock

    level = models.ForeignKey(Level, models.PROTECT, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=10, choices=State, default=State.DRAWN)  # set by `move_round` alone
    championship = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["level", "number"], name="one_round_a_number")]

    def __str__(self) -> str:
        return round_title(self.number, self.championship)

    @property
    def begun(self) -> bool:
        return self.state != self.State.DRAWN

    @property
    def ended(self) -> bool:
        return self.state == self.State.ENDED


class MatchQuerySet(models.QuerySet["Match"]):
    def of_event(self, event: Event) -> MatchQuerySet:
        """The event's matches, less those of levels that were set aside."""
        return self.filter(round__level__event=event, round__level__number__isnull=False)

    def of_level(self, level: Level) -> MatchQuerySet:
        return self.filter(round__level=level)

    def of_team(self, team: Team) -> MatchQuerySet:
        return self.filter(pk__in=Seat.objects.filter(team=team).values("match"))

    def at_tables(self) -> MatchQuerySet:
        return self.filter(kind=Match.Kind.TABLE)

    def not_in(self) -> MatchQuerySet:
        """Tables whose sheet is missing or disputed."""
        return self.at_tables().filter(Q(sheet=None) | Q(sheet__dispute__gt=""))

    def in_order(self) -> MatchQuerySet:
        return self.order_by("round__number", F("table").asc(nulls_last=True), "team_a__number")

    def in_full(self, event: Event | None = None) -> MatchQuerySet:
        """Given their event, it is quicker."""
        return self.select_related("round__level", "sheet", *(sides_in(event) if event else SIDES_OF_A_MATCH))

    def numbered(self, number: int | None, event: Event) -> Match | None:
        """The match with this sheet number, if any. Not by `first()`, whose ordering costs more than the fetch."""
        return next(iter(self.in_full(event).filter(number=number)), None)


class Match(models.Model):
    """One table in one round, or one team's round away from the tables."""

    class Kind(models.TextChoices):
        TABLE = "table"
        BYE = "bye"
        MISSED = "missed"  # the team came too late for this round: a loss

    round = models.ForeignKey(Round, models.CASCADE, related_name="matches")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.TABLE)
    table = models.PositiveSmallIntegerField(null=True)
    slot = models.PositiveSmallIntegerField(default=0)  # its place in the round, from 0, for a format's links
    team_a = models.ForeignKey(Team, models.PROTECT, related_name="+")
    team_b = models.ForeignKey(Team, models.PROTECT, related_name="+", null=True)
    # Where single players enter, a side is two of them, but for a player who sits out alone.
    partner_a = models.ForeignKey(Team, models.PROTECT, related_name="+", null=True, db_index=False)
    partner_b = models.ForeignKey(Team, models.PROTECT, related_name="+", null=True, db_index=False)
    # A single player who left before its sheet was in. If that side forfeits, the partner has a bye and no loss.
    walked_out = models.ForeignKey(Team, models.PROTECT, related_name="+", null=True, db_index=False)
    # Printed on the sheet, and in no order: see `sheet_numbers`. Unique across events.
    number = models.PositiveIntegerField(null=True, unique=True)
    sheet = models.OneToOneField("SheetVersion", models.PROTECT, related_name="+", null=True)  # the newest
    reprint = models.BooleanField(default=False)  # changed since the draw was first printed

    objects = MatchQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "table"], name="one_match_a_table"),
            models.CheckConstraint(condition=~Q(team_a=F("team_b")), name="no_team_meets_itself"),
            models.CheckConstraint(
                condition=Q(kind="table", table__isnull=False, team_b__isnull=False, number__isnull=False)
                | (~Q(kind="table") & Q(table=None, team_b=None, number=None, sheet=None)),
                name="only_a_table_has_two_teams_and_a_sheet",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.round.level}, {str(self.round).lower()}, table {self.table}"

    @property
    def is_disputed(self) -> bool:
        return self.sheet is not None and bool(self.sheet.dispute)

    @property
    def is_in(self) -> bool:
        return self.sheet is not None and not self.sheet.dispute

    @property
    def version(self) -> int:
        """The version that a save must name; 0 before the first."""
        return self.sheet.version if self.sheet else 0

    @property
    def teams(self) -> tuple[Team, ...]:
        """The entrant by which each side goes. `sides` has their partners too."""
        return (self.team_a, self.team_b) if self.team_b else (self.team_a,)

    @property
    def side_a(self) -> Partnership:
        return Partnership(tuple(filter(None, (self.team_a, self.partner_a))))

    @property
    def side_b(self) -> Partnership | None:
        return Partnership(tuple(filter(None, (self.team_b, self.partner_b)))) if self.team_b else None

    @property
    def sides(self) -> tuple[Partnership, ...]:
        return tuple(filter(None, (self.side_a, self.side_b)))

    def side(self, side: str) -> Partnership:
        return self.sides["AB".index(side)]

    @property
    def entrants(self) -> tuple[Team, ...]:
        return tuple(each for side in self.sides for each in side.entrants)

    @property
    def entrant_ids(self) -> tuple[int, ...]:
        return tuple(filter(None, (self.team_a_id, self.partner_a_id, self.team_b_id, self.partner_b_id)))

    def side_of(self, team: Team) -> Side | None:
        if team.pk in (self.team_a_id, self.partner_a_id):
            return "A"
        return "B" if team.pk in (self.team_b_id, self.partner_b_id) else None


class Seat(models.Model):
    """One player's place on one side of a match. Who played a sheet is read from here, never from a name."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="seats", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    side = models.CharField(max_length=1)  # A or B
    position = models.PositiveSmallIntegerField()  # in its team; a single player has the first
    partnering = models.BooleanField(
        default=False
    )  # the single player who is the match's partner on this side
    team = models.ForeignKey(Team, models.PROTECT, related_name="seats")
    member = models.ForeignKey(
        TeamMember, models.PROTECT, related_name="seats", null=True
    )  # empty: not named

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "team", "position"], name="one_seat_a_round"),
            models.UniqueConstraint(
                fields=["match", "side", "position", "partnering"], name="one_player_a_seat"
            ),
        ]


class VoidNumber(models.Model):
    """A sheet number whose pairing was drawn away, kept so that the desk can say what it was."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="void_numbers")
    number = models.PositiveIntegerField(unique=True)
    was = models.TextField()  # such as "First set, round 2, table 4: #3 Aces against #9 Kings"

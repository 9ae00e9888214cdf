"""An event, its levels, and its log."""

from __future__ import annotations

from functools import lru_cache

from django.db import models
from django.db.models import Q
from django.utils import timezone

from scoring import Rules, rules_for
from scoring.sheets.circles import hand_columns
from tournament.base import limits
from tournament.base.dates import when_words
from tournament.base.wording import Words, dotted
from tournament.formats import FORMATS
from tournament.models.seasons import Season

MINUTES_TO_CHANGE_TABLES = 5


@lru_cache(maxsize=64)
def _rules(game: str, settings: tuple[tuple[str, str], ...]) -> Rules:
    return rules_for(game, dict(settings))


class Event(models.Model):
    class Paper(models.TextChoices):
        LETTER = "letter", "US Letter"
        A4 = "a4", "A4"

    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    game = models.CharField(max_length=30)
    # Every house rule, defaults included, so that a later release's defaults cannot rescore an old event.
    house_rules = models.JSONField(default=dict)
    paper = models.CharField(max_length=10, choices=Paper, default=Paper.LETTER)
    phone_sheets = models.BooleanField(default=False)
    scan_sheets = models.BooleanField(default=False)  # as chosen: `prints_scan_sheets` also asks the game
    club_words = models.TextField(blank=True)  # for the rules sheet: a paragraph on each line
    made_up = models.BooleanField(default=False)
    # People enter alone, as its first level's format has it. Each is then a Team with one member.
    singles = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)
    # By the hall's own calendar and clock, in no time zone.
    date = models.DateField(null=True, blank=True)
    start_time = models.TimeField(null=True, blank=True)
    venue = models.CharField(max_length=limits.VENUE_LENGTH, blank=True)
    host = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    # For the timetable: [{"name": "Lunch", "after": a round, counted from the day's first, "minutes": 45}].
    breaks = models.JSONField(default=list)
    change_minutes = models.PositiveSmallIntegerField(default=MINUTES_TO_CHANGE_TABLES)
    season = models.ForeignKey(Season, models.PROTECT, related_name="events", null=True, blank=True)
    signup_open = models.BooleanField(default=False)
    # When sign-up left with the event's file. From then on this copy's line is only as it stood.
    signup_moved = models.DateTimeField(null=True, blank=True)
    cap = models.PositiveSmallIntegerField(null=True, blank=True)  # of teams, or of single players
    # Screens poll these. The first counts every change; the second leaves out those that concern one table.
    revision = models.BigIntegerField(default=0)
    room_revision = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> Rules:
        return _rules(self.game, tuple(sorted(self.house_rules.items())))

    @property
    def prints_scan_sheets(self) -> bool:
        """The choice waits while the game is no Bid Whist, so undoing a change of game brings it back."""
        return self.scan_sheets and bool(hand_columns(self.rules))

    @property
    def words(self) -> Words:
        return Words(self.singles)

    @property
    def when(self) -> str:
        """Such as "Saturday, March 6, 2027, 1:00 PM"; empty if neither is set."""
        return self.from_day + when_words(self.date, self.start_time)

    @property
    def from_day(self) -> str:
        """What goes before the date of a league, which is only that of its first day."""
        return "From " if self.date and self.house_rules.get("rounds_a_day") else ""

    @property
    def hosted_by(self) -> str:
        return self.host and f"Hosted by {self.host}"

    @property
    def when_and_where(self) -> str:
        """One line of as much as is set: the date and time, the venue and the host."""
        return dotted(self.when, self.venue, self.hosted_by)

    def planned_levels(self) -> models.QuerySet[Level]:
        """The plan of the day, skipped levels and those still to come included."""
        return self.levels.exclude(state=Level.State.SET_ASIDE)

    def reached_levels(self) -> models.QuerySet[Level]:
        return self.levels.filter(number__isnull=False)

    def current_level(self) -> Level | None:
        """The level in play; none once the event is finished."""
        return self.levels.filter(state=Level.State.PLAYING).first()


class Level(models.Model):
    class State(models.TextChoices):
        WAITING = "waiting"
        PLAYING = "playing"
        POSTED = "posted"
        SKIPPED = "skipped"
        SET_ASIDE = "set_aside"  # played under a cut that was reopened: kept, and counted nowhere

    event = models.ForeignKey(Event, models.PROTECT, related_name="levels")
    position = models.PositiveSmallIntegerField()
    # Its place among the levels actually played, from 1. Empty until it is reached.
    number = models.PositiveSmallIntegerField(null=True)
    name = models.CharField(max_length=limits.NAME_LENGTH)
    size = models.PositiveSmallIntegerField(null=True)  # empty: all teams
    round_count = models.PositiveSmallIntegerField(null=True)  # empty: as many as the format takes
    format = models.CharField(max_length=20, blank=True)  # a key of formats.FORMATS
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    seed = models.BigIntegerField(null=True)
    provisional = models.BooleanField(default=False)
    # Posted, but a correction or a withdrawal has since made a tie that the director must settle.
    stale = models.BooleanField(default=False)
    # How ties were settled: [{"order": [team numbers, best first], "how": text}].
    settled_ties = models.JSONField(default=list)
    # Who joined its line or stepped out, oldest first: a list of `LineMove`s, each with the team's id.
    line_moves = models.JSONField(default=list)
    # Where games are seated one by one: the id of the newest match whose sheet has been printed.
    printed_through = models.PositiveBigIntegerField(default=0)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(
                fields=["event", "position"], condition=~Q(state="set_aside"), name="one_level_a_position"
            ),
            models.UniqueConstraint(fields=["event", "number"], name="one_level_a_number"),
            models.UniqueConstraint(fields=["event"], condition=Q(state="playing"), name="one_level_in_play"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_posted(self) -> bool:
        return self.state == self.State.POSTED

    @property
    def words(self) -> Words:
        """Single players make up teams for a level that is no mixer."""
        return Words(FORMATS[self.format].singles)

    def before(self) -> Level | None:
        """The level whose cut made this one."""
        if self.number is None or self.number == 1:
            return None
        return self.event.levels.filter(number=self.number - 1).first()

    def after(self) -> Level | None:
        """The level that this one's cut made."""
        return self.event.levels.filter(number=self.number + 1).first() if self.number else None

    @property
    def side_slug(self) -> str:
        return f"{self.event.slug[:50]}-side-{self.number}"

    def side_event(self) -> Event | None:
        """The event that was started for the teams that missed this level's cut."""
        return Event.objects.filter(slug=self.side_slug).exclude(pk=self.event_id).first()

    def later_levels(self) -> models.QuerySet[Level]:
        return self.event.planned_levels().filter(position__gt=self.position)


class LogEntry(models.Model):
    event = models.ForeignKey(Event, models.PROTECT, related_name="log")
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=300)
    text = models.TextField()

    class Meta:
        ordering = ["-id"]


class Setup(models.Model):
    """An event's game, house rules and levels, saved to start the next event from."""

    name = models.CharField(max_length=limits.NAME_LENGTH, unique=True)
    plan = models.JSONField()

    class Meta:
        ordering = ["name"]

"""A picture of a paper sheet, with the marks that were seen in it."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from scoring.sheets.circles import Circle, Ink
from tournament.models.draws import Match
from tournament.models.events import Event, Level
from tournament.models.sheets import SheetVersion

_EARLIER = "earlier"  # no question has this name


class ScanQuerySet(models.QuerySet["Scan"]):
    def waiting(self) -> "ScanQuerySet":
        return self.filter(version=None, set_aside=False)

    def of_level(self, level: Level) -> "ScanQuerySet":
        return self.filter(event=level.event_id, number__in=Match.objects.of_level(level).values("number"))


class WithoutPictures(models.Manager["Scan"]):
    def get_queryset(self) -> ScanQuerySet:
        return ScanQuerySet(self.model, using=self._db).defer("picture")

    def waiting(self) -> ScanQuerySet:
        return self.get_queryset().waiting()


class Scan(models.Model):
    """It waits until it is accepted, as a version of its sheet, or set aside."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="scans")
    # The paper's, and so no link to a match: a redraw leaves the scan void, and undoing that makes it good again.
    number = models.PositiveIntegerField(db_index=True)
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=300)
    file = models.CharField(max_length=300, blank=True)  # empty from a camera
    page = models.PositiveSmallIntegerField(default=1)
    form = models.CharField(max_length=20)
    marks = models.JSONField()  # [hand, column, value, ink] for every circle
    note = models.CharField(max_length=10)  # the Ink in the box for a tech or a note
    answers = models.JSONField(default=dict)
    version = models.ForeignKey(SheetVersion, models.SET_NULL, related_name="scans", null=True)
    set_aside = models.BooleanField(default=False)
    picture = models.BinaryField()  # WebP; fetched only when it is asked for

    objects = WithoutPictures()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=Q(version=None) | Q(set_aside=False), name="an_accepted_scan_is_not_set_aside"
            )
        ]

    @property
    def is_waiting(self) -> bool:
        return self.version_id is None and not self.set_aside

    def add_answers(self, answers: dict[str, str]) -> None:
        """Those of one choice. How they stood before is kept among them, since a database keeps no order of keys."""
        before = dict(self.answers)
        earlier = before.pop(_EARLIER, [])
        if before | answers != before:
            self.answers = before | answers | {_EARLIER: [*earlier, before]}

    def drop_last_answers(self) -> None:
        *earlier, before = self.answers.get(_EARLIER, [{}])
        self.answers = before | ({_EARLIER: earlier} if earlier else {})

    @property
    def inks(self) -> dict[Circle, Ink]:
        return {Circle(hand, column, value): Ink(ink) for hand, column, value, ink in self.marks}

"""A sheet while the table is still keeping it on its phones."""

from django.db import models

from tournament.models.draws import Match


class PhoneSheet(models.Model):
    """Counts for nothing until both teams have signed, when it becomes a version of the match's sheet."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="phone_sheets")
    # A swap or a redraw gives the table a new number, and so leaves these taps behind with the old teams.
    number = models.PositiveIntegerField(unique=True)
    rows = models.JSONField(default=dict)  # {"1": the hand's cells, "T1": a tie-break's, "time", "totals"}
    taps = models.JSONField(default=list)  # the ids of those taken, so that one sent twice counts once
    changes = models.PositiveIntegerField(default=0)
    # The state of the sheet that each team signed.
    signed_a = models.CharField(max_length=16, blank=True)
    signed_b = models.CharField(max_length=16, blank=True)
    early = models.BooleanField(default=False)  # last tapped before its round was open
    # The desk's words on handing it back, and the version of the match's sheet for which they hold.
    problem = models.TextField(blank=True)
    problem_version = models.PositiveSmallIntegerField(default=0)

    def is_handed_back(self, match: Match) -> bool:
        return bool(self.problem) and self.problem_version == match.version

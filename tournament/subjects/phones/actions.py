"""What the staff's work does to the teams' phones."""

from django.db.models import F

from tournament.models import Match, PhoneSheet, Team
from tournament.models.teams import new_code
from tournament.subjects.changes import Actor, changing, log


def ruling_changed(match: Match) -> None:
    """A ruling made or overturned changes the sheet, so whoever signed it must look again."""
    with changing(match.round.level.event, only_for=match.entrant_ids):
        PhoneSheet.objects.filter(match__in=Match.objects.filter(pk=match.pk).not_in()).update(
            changes=F("changes") + 1, signed_a="", signed_b=""
        )


def revoke_code(team: Team, *, by: Actor, old_code: str) -> None:
    """Gives the team a new code in place of `old_code`, once. What the old code signed and is not yet in is unsigned."""
    with changing(team.event, only_for=(team.pk,)):
        team.refresh_from_db()
        if team.code != old_code:
            return
        team.code = new_code()
        team.save(update_fields=["code"])
        waiting = PhoneSheet.objects.filter(match__in=Match.objects.of_team(team).not_in())
        for kept in waiting.select_related("match"):
            signature = "signed_a" if kept.match.side_of(team) == "A" else "signed_b"
            if getattr(kept, signature):
                with changing(team.event, only_for=kept.match.entrant_ids):
                    waiting.filter(pk=kept.pk).update(**{signature: ""})
        log(team.event, by, f"Gave {team} a new phone code. The old one no longer works.")

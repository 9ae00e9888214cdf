"""Carrying a posted level's qualifiers into the next. Called inside a change, never by a page."""

from enum import StrEnum

from scoring.standings.ranking import Standing, seeded
from tournament.base.errors import Refused
from tournament.models import Level, Match
from tournament.subjects.changes import Actor, log
from tournament.subjects.draws.actions import clear_draw, draw_again_after_cut
from tournament.subjects.draws.partnered import seed_entrants
from tournament.subjects.draws.reseating import seat_in_place_of
from tournament.subjects.standings.ranking import Cut
from tournament.subjects.standings.snapshots import read_snapshot


class Recut(StrEnum):
    """What becomes of a cut that is already made, when the standings under it change."""

    AFRESH = "afresh"  # the next level is seeded and drawn again, unless it has begun
    KEEP_DRAW = "keep"  # a team that moves in takes the seed and the seats of one that drops out
    STANDS = "stands"  # the director says that the next level has begun, though nothing shows it
    REOPEN = "reopen"  # what was played since is set aside


def make_cut(level: Level, rows: list[Standing], cut: Cut, *, by: Actor, recut: Recut = Recut.AFRESH) -> None:
    """Seats the qualifiers. A cut made earlier is replaced, and its draw with it if the seeds have changed."""
    assert level.number is not None and level.seed is not None
    earlier = level.after()
    if earlier and earlier != cut.level:
        clear_draw(earlier, by=by)
        earlier.entrants.all().delete()
    passed_over = level.later_levels()
    if cut.level:
        passed_over = passed_over.filter(position__lt=cut.level.position)
    passed_over.update(state=Level.State.SKIPPED, number=None)
    following = cut.level
    if following is None:
        return

    following.state, following.number = Level.State.PLAYING, level.number + 1
    following.save(update_fields=["state", "number"])
    qualifiers = _qualifiers(rows, cut, level.seed)
    seated = list(following.entrants.order_by("seed").values_list("team_id", flat=True))
    if qualifiers == seated or (set(qualifiers) == set(seated) and qualifiers == _as_last_posted(level, cut)):
        return
    if recut == Recut.KEEP_DRAW and following.rounds.exists():
        leaving = [team for team in seated if team not in qualifiers]
        joining = [team for team in qualifiers if team not in seated]
        if len(leaving) != len(joining):
            count = level.event.words.count(len(qualifiers))
            raise Refused(f"The {following} now has {count}, so its draw cannot be kept.")
        seat_in_place_of(following, leaving, joining, by=by)
        return
    following.entrants.all().delete()
    seed_entrants(following, qualifiers)
    if following.rounds.exists():
        draw_again_after_cut(following, by=by, seed=level.seed)


def _qualifiers(rows: list[Standing], cut: Cut, seed: int) -> list[int]:
    """Their ids in seed order. The second players of teams that go on come last, so that first is again with last."""
    cards = seeded(rows, cut.places, seed)
    return [card.id for card in cards] + [card.pair[1].id for card in reversed(cards) if card.pair]


def _as_last_posted(level: Level, cut: Cut) -> list[int]:
    """The seeding that the last posting called for. A draw that was kept in spite of it stays kept."""
    assert level.seed is not None
    posting = level.postings.last()
    return _qualifiers(read_snapshot(posting), cut, level.seed) if posting else []


def set_later_levels_aside(level: Level, *, by: Actor) -> None:
    """Starts each later level again. What was played in it is kept, and counts for nothing."""
    following = level.after()
    for later in list(level.later_levels().filter(number__isnull=False)):
        sheets = Match.objects.of_level(later).exclude(sheet=None).count()
        Level.objects.filter(pk=later.pk).update(state=Level.State.SET_ASIDE, number=None)
        is_next = later == following
        Level.objects.create(
            event=level.event,
            position=later.position,
            name=later.name,
            size=later.size,
            round_count=later.round_count,
            format=later.format,
            seed=later.seed,
            # The unique constraint allows one level in play, so the next takes that state last.
            state=Level.State.WAITING,
            number=later.number if is_next else None,
        )
        log(level.event, by, f"Reopened the cut: set {later} aside with its {sheets} sheet(s).")
    level.later_levels().filter(number__isnull=False).update(state=Level.State.PLAYING)
    if following:
        level.later_levels().filter(position__gt=following.position).update(state=Level.State.WAITING)

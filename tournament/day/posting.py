"""Showing a level's standings for protests, posting them, and posting again after a change."""

import secrets
from collections.abc import Sequence

from scoring.standings.ranking import Standing, deciding_tie
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.day.cuts import Recut, make_cut, set_later_levels_aside
from tournament.day.side_events import side_events_following
from tournament.laptop.backups.automatic import back_up_before, back_up_soon
from tournament.models import Level, Match, Posting, Team
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.line import drop_unplayed
from tournament.subjects.draws.progress import begin_rounds
from tournament.subjects.draws.rounds import by_table, has_begun
from tournament.subjects.scans.judging import in_question
from tournament.subjects.standings.ranking import (
    Cut,
    cut_of,
    left_out_by_the_cut,
    settled_tie,
    standings,
    standings_and_cut,
)
from tournament.subjects.standings.readiness import level_to_post, require_every_sheet
from tournament.subjects.standings.snapshots import take_snapshot


class TieToSettle(Refused):
    def __init__(self, tied: list[Standing], cut: Cut) -> None:
        self.tied = tied
        teams = ", ".join(str(row.team) for row in tied[:-1]) + f" and {tied[-1].team}"
        stake = f"across the cut to the {cut.level}" if cut.level else "for the title"
        super().__init__(
            f"{teams} are tied {stake}. Settle it with a play-off hand or a cut of the cards, "
            "then give their order, best first."
        )


def show_provisional(level: Level, *, by: Actor, shown: bool = True) -> None:
    """Shows players the standings for protests, or hides them again. Refused while a sheet is missing."""
    with changing(level.event):
        level.refresh_from_db()
        if level.state != Level.State.PLAYING:
            raise Refused(f"The {level} is already posted.")
        if shown:
            require_every_sheet(level, overlook_disputes=True)
        level.provisional = shown
        level.save(update_fields=["provisional"])
        log(level.event, by, f"{'Showed' if shown else 'Took down'} provisional standings of the {level}.")


def post_level(
    level: Level,
    *,
    by: Actor,
    tie_order: Sequence[int] = (),
    settled_by: str = "",
    recut: Recut = Recut.AFRESH,
) -> Posting:
    """Posts the standings and makes the cut. `tie_order` has the numbers of the tied teams, best first."""
    with undoable(level.event, by, f"the posting of the {level}"), side_events_following(level.event, by):
        level.refresh_from_db()
        if level != level_to_post(level.event):
            if level.is_posted:
                raise Refused(f"The {level} is already posted.")
            raise Refused(f"The level before the {level} has a tie to settle first.")
        require_every_sheet(level)
        if questioned := in_question(level.event, level):
            raise Refused(
                *(
                    f"{match}: a picture of sheet {match.number} waits at the camera desk, and may not agree "
                    "with what is in. Correct the sheet there, or set the picture aside."
                    for match in questioned
                )
            )
        back_up_before(f"posting the {level}")
        drop_unplayed(level, by=by)
        rows, cut = standings_and_cut(level)
        if tie_order:
            _settle_tie(level, deciding_tie(rows, cut.places), tie_order, settled_by, by)
            rows = standings(level)
        if tied := deciding_tie(rows, cut.places):
            raise TieToSettle(tied, cut)
        level.state, level.provisional, level.stale = Level.State.POSTED, False, False
        if level.seed is None:
            level.seed = secrets.randbelow(1_000_000)
        level.save()
        make_cut(level, rows, cut, by=by, recut=recut)
        log(level.event, by, f"Posted the {level}. {outcome_words(rows, cut)}")
        back_up_soon(f"after posting the {level}")
        return take_snapshot(level, by)


def post_again(level: Level, *, by: Actor, recut: Recut = Recut.AFRESH) -> None:
    """Brings a posted level up to date with a correction or a withdrawal.

    Once the next level has begun the cut stands, unless the director reopens it. Otherwise it is made again,
    or, if teams are now tied across it, waits for the director to settle that and post.
    """
    with changing(level.event), side_events_following(level.event, by):
        level.refresh_from_db()
        if recut == Recut.STANDS and (following := level.after()):
            begin_rounds(following, 1)
        if recut == Recut.REOPEN and has_begun(level.after()):
            set_later_levels_aside(level, by=by)
        following = level.after()
        if Match.objects.of_level(level).not_in().exists():
            if following:
                raise Refused(
                    f"That would leave a game to play in the {level}, which has sent its teams on to the "
                    f"{following}. So its results stand. A sheet's points can still be corrected."
                )
            level.state, level.stale = Level.State.PLAYING, False
            level.save(update_fields=["state", "stale"])
            due = "a game" if by_table(level) else "a championship round"
            log(level.event, by, f"Took down the {level}: it now has {due} to play.")
            return
        if not has_begun(following):
            level.entrants.exclude(team__status=Team.Status.PLAYING).update(left=True)
            rows, cut = standings_and_cut(level)
            level.stale = bool(deciding_tie(rows, cut.places))
            level.save(update_fields=["stale"])
            if level.stale:
                log(level.event, by, f"The {level} now has a tie to settle, and must be posted again.")
                return
            make_cut(level, rows, cut, by=by, recut=recut)
            log(level.event, by, f"Posted the {level} again. {outcome_words(rows, cut)}")
        else:
            log(level.event, by, f"Posted the {level} again. Its cut stands, as the {following} has begun.")
        take_snapshot(level, by)
        if following and following.is_posted and level.event.rules.carry_over:
            post_again(following, by=by)


def reopen_cut(level: Level, *, by: Actor, reason: str) -> None:
    """Makes a cut that stood through a correction again, and sets aside all that was played since."""
    reason = tidy_text(reason, "the reason for reopening the cut")
    with undoable(level.event, by, f"reopening the cut of the {level}"):
        level.refresh_from_db()
        if not left_out_by_the_cut(level, standings(level)):
            raise Refused(f"The cut of the {level} agrees with its standings, so there is nothing to reopen.")
        back_up_before(f"reopening the cut of the {level}")
        log(level.event, by, f"Reopened the cut of the {level}. Reason: {reason}")
        post_again(level, by=by, recut=Recut.REOPEN)


def settle_again(
    level: Level, *, by: Actor, tie_order: Sequence[int], settled_by: str, recut: Recut = Recut.AFRESH
) -> None:
    """Corrects how the tie of a posted level was settled, and posts it again."""
    with undoable(level.event, by, f"the correction of the tie in the {level}"):
        level.refresh_from_db()
        _settle_tie(level, settled_tie(level, standings(level)), tie_order, settled_by, by)
        level.save(update_fields=["settled_ties"])
        post_again(level, by=by, recut=recut)


def posted_again_words(level: Level) -> str:
    """What `post_again` left this level as."""
    level.refresh_from_db()
    if not level.is_posted:
        return f"The {level} now has a championship round to play."
    if level.stale:
        return f"The {level} now has a tie to settle. Post it again under Standings."
    rows, following = standings(level), level.after()
    if not has_begun(following):
        words = f"The {level} is posted again. {outcome_words(rows, cut_of(level, rows))}"
        if following and Match.objects.of_level(following).filter(reprint=True).exists():
            words += f" The draw of the {following} has changed, and some of its printed sheets are void."
        return words
    stands = f"The {level} is posted again. Its cut stands, as the {following} has begun."
    missed = ", ".join(str(row.team) for row in left_out_by_the_cut(level, rows))
    return f"{stands} It leaves out {missed}; a director can reopen it under Standings." if missed else stands


def outcome_words(rows: list[Standing], cut: Cut) -> str:
    """Who goes on, or who is champion, in a sentence."""
    if cut.level:
        return f"{cut.in_words}."
    if rows and rows[0].place:
        return f"The event is finished. The {'champions are' if rows[0].team.pair else 'champion is'} {rows[0].team}."
    return "The event is finished, with no champion."


def _settle_tie(level: Level, tied: list[Standing], order: Sequence[int], how: str, by: Actor) -> None:
    teams, words = {row.team.number: row.team for row in tied}, level.words
    if not teams:
        raise Refused(
            words("No teams are tied across the cut or for the title. Post without giving an order.")
        )
    if sorted(order) != sorted(teams):
        names = ", ".join(map(str, teams.values()))
        raise Refused(words("Give each of the tied teams once, best first, and no other: ") + f"{names}.")
    how = tidy_text(how, "the way that the tie was settled", most=100)
    level.settled_ties = [*level.settled_ties, {"order": list(order), "how": how}]
    log(
        level.event,
        by,
        f"Settled a tie in the {level} by {how}: {', then '.join(str(teams[n]) for n in order)}.",
    )

"""A team goes home or is removed, and perhaps comes back."""

from typing import NamedTuple

from django.db.models import Max, Q

from scoring import Entry
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.day.cuts import Recut
from tournament.day.posting import post_again, posted_again_words
from tournament.day.sheets import enter, follow_up
from tournament.formats import FORMATS
from tournament.models import Level, Match, Source, Team
from tournament.subjects.changes import Actor, log
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.line import unseat
from tournament.subjects.draws.partnered import is_partnered
from tournament.subjects.draws.progress import begin_rounds, last_round_over
from tournament.subjects.draws.reseating import reseat_without_leavers, seat_late_teams
from tournament.subjects.draws.rounds import BEGUN, Happened, by_table, has_begun, move_round
from tournament.subjects.draws.saving import save_missed
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.floor.clock import room_clock


class Unplayed(NamedTuple):
    """A team's tables that have no sheet, by what its leaving does to each."""

    earlier: list[Match]  # perhaps lying unentered on the desk, so never taken for a forfeit
    under_way: list[Match]
    to_come: list[Match]


def withdraw_team(
    team: Team,
    *,
    by: Actor,
    removed_for: str = "",
    last_round: int | None = None,
    forfeit_round: bool = False,
    recut: Recut = Recut.AFRESH,
    caught_at: Match | None = None,
) -> list[str]:
    """Takes a team out. Its played sheets stand, it forfeits a round under way, and it leaves the later ones.

    `last_round` is the last that it played, or 0 for none. Without it, the clock and the sheets decide.
    `forfeit_round` says that its next round is under way even though no clock or sheet shows it.
    `caught_at` is the table at which it was removed, which it forfeits however long ago that round was.
    Returns what followed, in words.
    """
    removed_for = tidy_text(removed_for, "the reason for the removal", needed=False)
    event = team.event
    what = f"the {'removal' if removed_for else 'withdrawal'} of {team}"
    with undoable(event, by, what):
        team.refresh_from_db()
        was_playing = team.is_playing
        if not was_playing and not (removed_for and team.status == Team.Status.WITHDRAWN):
            raise Refused(f"{team} has already left.")
        team.status = Team.Status.REMOVED if removed_for else Team.Status.WITHDRAWN
        team.removed_for = removed_for
        team.save(update_fields=["status", "removed_for"])
        log(event, by, f"Removed {team}: {removed_for}" if removed_for else f"Withdrew {team}.")

        level = last_level_of(team)
        if level is None or not was_playing:
            return []
        if level.is_posted:
            return _leave_posted(team, level, by, recut)
        if last_round is not None:
            if last_round not in (rounds := rounds_it_may_have_played(team, level)):
                raise Refused(f"The last round that {team} played must be from {rounds[0]} to {rounds[-1]}.")
            begin_rounds(level, last_round)
        for match in unplayed(team, level, last_round).to_come[:1] if forfeit_round else ():
            move_round(match.round, Happened.PLAY_SEEN)
        level.entrants.filter(team=team).update(left=True)
        before = level.before()
        if before and not has_begun(level):
            return _leave_posted(team, before, by, recut)
        out, notes = unplayed(team, level, last_round), list[str]()
        if FORMATS[level.format].has_line and not (forfeit_round or removed_for):
            out, notes = _give_up_its_seat(level, out, by)
        notes += _forfeit_round_under_way(team, level, out, caught_at, by)
        return _partner_left_behind(team, level) + notes + reseat_without_leavers(level, by=by)


def reinstate_team(
    team: Team, *, by: Actor, joins: int | None = None, recut: Recut = Recut.AFRESH
) -> list[str]:
    """Brings a team back while its level can still take it, from round `joins`. Rounds that it missed are losses."""
    event = team.event
    they = event.words("[it|they]")
    with undoable(event, by, f"bringing {team} back"):
        team.refresh_from_db()
        if team.is_playing:
            raise Refused(f"{team} has not left.")
        level = last_level_of(team) or event.levels.get(number=1)
        if level.is_posted and not team.entries.filter(level=level).exists():
            raise Refused(f"The {level} was posted without {team}, so {they} cannot come back.")
        if not level.is_posted and not FORMATS[level.format].takes_teams_back and has_begun(level):
            raise Refused(f"The {level} has gone on without {team}, so {they} cannot come back.")
        team.status, team.removed_for = Team.Status.PLAYING, ""
        team.save(update_fields=["status", "removed_for"])
        level.entrants.filter(team=team).update(left=False)
        log(event, by, f"Brought {team} back.")
        if (before := level.before()) and before.stale:  # it left a cut that still waits for a tie
            before.entrants.filter(team=team).update(left=False)
            level = before
        if level.is_posted:
            draw = StoredDraw(level)
            for missed in draw.format.rounds_for_everyone(draw):
                save_missed(draw, missed, [draw.goes_by(team.number)])
            if draw.format.table_by_table and draw.format.follow_results(draw):
                raise Refused(f"The {level} has gone on without {team}, so {they} cannot come back.")
            return _post_again(level, by, recut)
        notes = seat_late_teams([team], by=by, joins=joins)
        if Match.objects.of_level(level).of_team(team).filter(sheet__source=Source.LEAVING).exists():
            notes.append(
                event.words(
                    "The round that [it|they] forfeited stands. If it was played, correct that sheet at the desk."
                )
            )
        return notes


def last_level_of(team: Team) -> Level | None:
    return team.event.reached_levels().filter(entrants__team=team).last()


def rounds_it_may_have_played(team: Team, level: Level) -> range:
    """What its last round could be: from that of its last played sheet, or 0, to the last that is drawn."""
    played = Match.objects.of_level(level).of_team(team).filter(sheet__forfeit="")
    first = played.aggregate(last=Max("round__number", default=0))["last"]
    return range(first, level.rounds.count() + 1)


def unplayed(team: Team, level: Level, last_round: int | None = None) -> Unplayed:
    """The team's tables in this level that have no sheet, sorted by what its leaving would do to each."""
    matches = Match.objects.of_level(level).at_tables().of_team(team).filter(sheet=None).in_full().in_order()
    first, last = _rounds_under_way(level)
    first = first if last_round is None else last_round + 1
    return Unplayed(
        [match for match in matches if match.round.number < first],
        [match for match in matches if first <= match.round.number <= last],
        [match for match in matches if match.round.number > last],
    )


def _rounds_under_way(level: Level) -> tuple[int, int]:
    """The first and the last: from a running clock's round, or else just the latest, unless its time is up."""
    # A championship round is never mended: its tables were earned.
    latest = level.rounds.filter(Q(state__in=BEGUN) | Q(championship=True)).last()
    if latest is None:
        return 0, 0
    if by_table(level):  # a game is under way as soon as it is seated
        return 1, limits.ROUNDS
    clock, over = room_clock(level.event), last_round_over(level)
    if clock and clock.round.number > over:
        return clock.round.number, latest.number
    return max(latest.number, over + 1), latest.number


def _give_up_its_seat(level: Level, out: Unplayed, by: Actor) -> tuple[Unplayed, list[str]]:
    """Where teams come and go, nobody wins by the other's going. A ruling shows play, so that game is forfeited."""
    ruled_on = [match for match in out.under_way if match.rulings.exists()]
    dropped = [match for match in out.under_way if match not in ruled_on]
    unseat(level, dropped, by=by)
    notes = [f"Its game at table {match.table} is dropped, and counts for neither team." for match in dropped]
    return out._replace(under_way=ruled_on), notes


def _forfeit_round_under_way(
    team: Team, level: Level, out: Unplayed, caught_at: Match | None, by: Actor
) -> list[str]:
    notes, rounds, words = [], set(), level.event.words
    for match in out.earlier + out.under_way:
        where = f"{str(match.round).lower()}, table {match.table}"
        if match in out.earlier and match != caught_at:
            notes.append(
                words(
                    f"[Its|Their] sheet {match.number} ({where}) is still out. Enter it, or enter a forfeit."
                )
            )
            continue
        entry, spared = Entry(forfeit=match.side_of(team) or ""), spare_partner(match, team)
        enter(
            match,
            entry,
            by=by,
            expected_version=0,
            source=Source.LEAVING,
            reason=f"{team} left",
            signed=False,
        )
        rounds.add(match.round)
        cure = words(f"If [it|the table] played after all, correct sheet {match.number} at the desk.")
        notes.append(" ".join([f"{team} forfeits {where}.", *spared, cure]))
    follow_up(level, rounds, by=by)
    return notes


def spare_partner(match: Match, player: Team) -> list[str]:
    """Keeps a forfeit from costing the one who was only drawn as this player's partner. Says so, if there is one."""
    if not FORMATS[match.round.level.format].singles:
        return []
    match.walked_out = player
    match.save(update_fields=["walked_out"])
    own, others = match.sides[:: 1 if match.side_of(player) == "A" else -1]
    partner = next(each for each in own.entrants if each != player)
    return [f"{others} win by forfeit, and {partner} has a bye, which counts the same."]


def _partner_left_behind(team: Team, level: Level) -> list[str]:
    draw = StoredDraw(level)
    if not is_partnered(level) or not (both := draw.teams[draw.goes_by(team.number)]).partner:
        return []
    return [f"{both} are out of the {level} together, as a team needs both its players."]


def _leave_posted(team: Team, level: Level, by: Actor, recut: Recut) -> list[str]:
    level.entrants.filter(team=team).update(left=True)
    return _post_again(level, by, recut)


def _post_again(level: Level, by: Actor, recut: Recut) -> list[str]:
    qualifiers = level.event.teams.filter(entries__level__number=(level.number or 0) + 1)
    before = set(qualifiers.all())
    post_again(level, by=by, recut=recut)
    if level.stale:
        return [posted_again_words(level)]
    after = set(qualifiers.all())
    notes = [f"{team} moves up into the {level.after()}." for team in after - before]
    notes += [f"{team} drops out of the cut." for team in before - after if team.is_playing]
    return [*notes, posted_again_words(level)]

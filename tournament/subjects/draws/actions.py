"""Making a level's draw, and making it again."""

import secrets
from collections.abc import Collection, Sequence
from contextlib import nullcontext
from dataclasses import replace

from tournament.base import limits
from tournament.base.digests import digest
from tournament.base.errors import Refused
from tournament.base.wording import Words, numbered
from tournament.formats.pairing.values import BYE
from tournament.formats.redraw import Redraw
from tournament.laptop.backups.automatic import back_up_soon
from tournament.models import Event, Level, Match, Round
from tournament.subjects.changes import Actor, changing, log, tell_teams, tell_the_room
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.new_sheets import keep_printed
from tournament.subjects.draws.rounds import by_table, has_begun
from tournament.subjects.draws.saving import (
    drop_rounds,
    enter_teams,
    save_missed,
    save_redraw,
    too_many_rounds,
)
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.draws.top_seeds import keep_top_seeds

LARGEST_SEED = 2**63 - 1


def level_to_draw(event: Event) -> Level:
    """The level in play, or a refusal if the event is finished."""
    if level := event.current_level():
        return level
    raise Refused(f"{event} is finished, so there is nothing left to draw.")


def draw_level(
    level: Level,
    *,
    by: Actor,
    seed: int | None = None,
    leave_out: Collection[int] = (),
    top_seeds: Sequence[int] | None = None,
    expected_draw: str | None = None,
) -> int:
    """Draws what is still to be drawn, or else draws again what has not begun. Returns the first round drawn.

    A first level takes every team but the numbers in `leave_out`, and may be given its `top_seeds`, best first.
    `expected_draw` is the `draw_mark` of the page that asks, so that a double click cannot void a draw just made.
    """
    if seed is not None and abs(seed) > LARGEST_SEED:
        raise Refused("That seed is too long. Use a whole number of up to 18 digits.")
    event = level.event
    with changing(event):
        if by_table(level) and has_begun(level):
            return _seat_the_free(level, by)
        return _draw_rounds(level, by, seed, leave_out, top_seeds, expected_draw)


def _seat_the_free(level: Level, by: Actor) -> int:
    """Each sheet seats what it can as it comes in, so this seldom finds more to do, and it voids nothing."""
    require_open(level)
    follow_results(level, by=by)
    if not (in_play := StoredDraw(level).in_play):
        raise Refused(f"The {level} is played out: no more games can be seated. Post it under Standings.")
    return min(line.result.round for line in in_play)


def _draw_rounds(
    level: Level,
    by: Actor,
    seed: int | None,
    leave_out: Collection[int],
    top_seeds: Sequence[int] | None,
    expected_draw: str | None,
) -> int:
    event = level.event
    with undoable(event, by, f"the new draw of {level}") if _drawn_ahead(level) else nullcontext():
        require_open(level)
        require_unchanged(level, expected_draw)
        draw = StoredDraw(level)
        if level.number == 1:
            draw = _enter_teams(draw, set(leave_out))
            if not draw.begun:
                draw = keep_top_seeds(draw, top_seeds, by)
        if len(draw.playing) < draw.format.fewest and not (draw.begun and draw.format.round_by_round):
            raise Refused(draw.format.too_few(draw))
        if draw.all_rounds and draw.all_rounds[-1].championship and not draw.all_rounds[-1].begun:
            return draw.all_rounds[-1].number  # it was drawn with the last sheet, and owes nothing to chance
        rounds = draw.format.rounds_to_draw(draw)
        again = rounds[0] <= len(draw.rounds)
        if seed is not None or again or level.seed is None:
            keep_seed(draw, seed)
        _seat(draw, rounds, by)
        what = f"{numbered('round', rounds)} of {level}{' again' if again else ''}"
        field = Words(draw.format.singles).count(len(draw.playing))
        log(level.event, by, f"Drew {what} for {field}, from seed {level.seed}.")
        since = f" from round {rounds[0]}" if rounds[0] > 1 else ""
        back_up_soon(f"after drawing the {level}{since}")  # its sheets are about to be printed
        return rounds[0]


def pair_again(level: Level, *, by: Actor) -> None:
    """Pairs the newest round again from the results as they now stand. Unchanged tables keep their sheets."""
    with changing(level.event):
        draw = StoredDraw(level)
        last = draw.rounds[-1]
        if last.begun:
            raise Refused(f"{last} has begun, so its tables stand.")
        _seat(draw, range(last.number, last.number + 1), by, keep_tables=True)
        log(level.event, by, f"Paired round {last.number} of {level} again, after a correction.")


def follow_results(level: Level, *, by: Actor) -> None:
    """Keeps the draw in step with the sheets. Runs inside the change that saved one, which a refusal undoes."""
    draw = StoredDraw(level)
    if redraw := draw.format.follow_results(draw):
        if (teams := _concerned(draw, redraw)) is None:
            tell_the_room(level.event)
        else:
            tell_teams(teams)
        save_redraw(draw, redraw)
        log(level.event, by, redraw.words or _seated_words(draw, redraw))


def _concerned(draw: StoredDraw, redraw: Redraw) -> list[int] | None:
    """The ids of the teams whose phones are to look again, or None for the whole room's.

    A game that is merely added concerns its own teams, unless it moves a line up or takes standings down.
    """
    level = draw.level
    if not draw.format.table_by_table or draw.format.has_line or level.provisional or level.event.singles:
        return None
    dropped = draw.all_rounds[redraw.drop_after :] if redraw.drop_after is not None else ()
    tables = {table for each in dropped for table in each.tables}
    for seating in redraw.seatings:
        tables |= set(seating.tables).symmetric_difference(
            each.tables if (each := draw.round(seating.round)) else ()
        )
    return [draw.teams[team].id for table in tables for team in table.pair if team != BYE]


def _seated_words(draw: StoredDraw, redraw: Redraw) -> str:
    changed = {seating.round for seating in redraw.seatings}
    had = {(each.number, t) for each in draw.all_rounds if each.number in changed for t in each.tables}
    seated = [
        f"Next at table {table.number}: {draw.teams[table.a]} against {draw.teams[table.b]}."
        for seating in redraw.seatings
        for table in seating.tables
        if table.number and (seating.round, table) not in had
    ]
    return " ".join(seated) or f"Changed the draw of {draw.level}."


def round_to_draw(level: Level) -> int | None:
    """The first round of a level in play that has no draw yet."""
    draw = StoredDraw(level)
    return draw.format.next_round(draw) if level.state == Level.State.PLAYING else None


def drop_rounds_after(level: Level, number: int, *, by: Actor) -> None:
    """Cuts a level short when the day runs late. Refused if one of those rounds has begun."""
    with changing(level.event):
        draw = StoredDraw(level)
        beyond = [each for each in draw.all_rounds if each.number > number]
        if begun := [each.number for each in beyond if each.begun]:
            raise Refused(
                f"Round {max(begun)} of the {level} has begun, so it needs at least that many rounds."
            )
        if beyond:
            drop_rounds(draw, beyond)
            log(
                level.event,
                by,
                f"Dropped the rounds after round {number} of the {level}. Their sheets are void.",
            )


def draw_again_after_cut(level: Level, *, by: Actor, seed: int) -> None:
    """Draws a level again whose teams changed before any sheet came in. Unchanged tables keep their sheets.

    `seed` serves a level that has none of its own.
    """
    with changing(level.event):
        draw = _without_sheets(level)
        if not draw.all_rounds:
            return
        if len(draw.playing) < draw.format.fewest:
            clear_draw(level, by=by)
            return
        if level.seed is None:
            keep_seed(draw, seed)
        for each in draw.all_rounds:
            each.begun = False  # a running clock does not hold the old cut in place
        _seat(draw, draw.format.rounds_from(draw, 1), by, keep_tables=True)
        log(level.event, by, f"Drew {level} again from seed {level.seed}, because its teams changed.")


def clear_draw(level: Level, *, by: Actor) -> None:
    """Drops every round of the level and voids its sheets. Refused once one is in."""
    with changing(level.event):
        draw = _without_sheets(level)
        if draw.all_rounds:
            drop_rounds(draw, draw.all_rounds)
            log(level.event, by, f"Cleared the draw of {level}. Its printed sheets are void.")


def mark_printed(level: Level, *, by: Actor, expected_draw: str | None = None) -> None:
    """Records that the changed sheets and slips have been printed again."""
    with changing(level.event, only_for=()):
        require_unchanged(level, expected_draw)
        if Match.objects.of_level(level).filter(reprint=True).update(reprint=False):
            log(level.event, by, f"Marked the changed sheets and slips of {level} as printed.")


def draw_mark(level: Level) -> str:
    """A mark that changes whenever the draw does, since a table that changes takes another sheet number."""
    numbers = Match.objects.of_level(level).order_by("pk").values_list("number", flat=True)
    return digest(list(numbers))


def require_unchanged(level: Level, expected_draw: str | None) -> None:
    """Refuses if the draw is no longer the one that the caller's page showed."""
    if expected_draw is not None and expected_draw != draw_mark(level):
        raise Refused(
            "The draw has changed since that page was opened, so nothing more was done. Here it is now."
        )


def require_open(level: Level) -> None:
    """Reads the level again, and refuses unless its draw may still change."""
    level.refresh_from_db(fields=["state", "number", "seed", "format", "round_count"])
    if level.is_posted:
        raise Refused(f"{level} is posted, so its draw can no longer change.")
    if level.state != Level.State.PLAYING:
        raise Refused(f"{level} is not in play. Post the level before it first.")
    if (before := level.before()) and before.stale:
        raise Refused(f"A change to {before} has left a tie to settle. Post it again before drawing {level}.")


def _without_sheets(level: Level) -> StoredDraw:
    level.refresh_from_db(fields=["seed"])
    draw = StoredDraw(level)
    if any(r.has_sheet for r in draw.all_rounds):
        raise Refused(f"{level} already has a sheet in, so its draw stands.")
    return draw


def _drawn_ahead(level: Level) -> bool:
    """Whether drawing now could void a sheet."""
    return level.rounds.filter(state=Round.State.DRAWN).exists()


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def keep_seed(draw: StoredDraw, seed: int | None) -> None:
    """Stores the level's seed, or with None a fresh one."""
    draw.seed = draw.level.seed = fresh_seed() if seed is None else seed
    draw.level.save(update_fields=["seed"])


def _seat(draw: StoredDraw, rounds: range, by: Actor, *, keep_tables: bool = False) -> None:
    if draw.format.rounds_for(draw) > limits.ROUNDS:
        raise too_many_rounds(draw)
    redraw = draw.format.seat(draw, rounds, keep_tables=keep_tables)
    last = max([rounds[-1], *(seating.round for seating in redraw.seatings)])
    save_redraw(draw, replace(redraw, drop_after=last))
    if draw.format.table_by_table:
        follow_results(draw.level, by=by)
        keep_printed(draw.level, Match.objects.of_level(draw.level))  # they come with what round 1 needs


def _enter_teams(draw: StoredDraw, leave_out: set[int]) -> StoredDraw:
    """A first level takes every team but those left out. One that has played can only be withdrawn."""
    level = draw.level
    leave_out -= {team for r in draw.begun for team in r.teams}
    if out := [draw.teams[number].id for number in leave_out & draw.seeds.keys()]:
        level.entrants.filter(team__in=out).delete()
    new = [
        n for n, team in draw.teams.items() if team.is_playing and n not in leave_out and n not in draw.seeds
    ]
    enter_teams(draw, new)
    for missed in draw.begun if new else ():
        save_missed(draw, missed, new)
    return draw.afresh() if new or out else draw

"""Making a level's draw, and making it again."""

import secrets
from collections.abc import Collection

from tournament.base.errors import Refused
from tournament.base.wording import numbered
from tournament.laptop.backups.automatic import back_up_soon
from tournament.models import Entrant, Event, Level, Match, Team
from tournament.subjects.changes import Actor, changing, log
from tournament.subjects.draws.drawing import draw_from
from tournament.subjects.draws.drawn import Drawn
from tournament.subjects.draws.formats import ROUND_BY_ROUND, Format, planned_rounds, round_due
from tournament.subjects.draws.storing import drop_rounds, store_missed
from tournament.subjects.draws.words import waiting_for

LARGEST_SEED = 2**63 - 1


def level_to_draw(event: Event) -> Level:
    if level := event.current_level():
        return level
    raise Refused(f"{event} is finished, so there is nothing left to draw.")


def draw_level(
    level: Level,
    *,
    by: Actor,
    seed: int | None = None,
    leave_out: Collection[Team] = (),
    saw: str | None = None,
) -> int:
    """Draw what is still to be drawn; or else draw again what has not begun. Returns the first round drawn.

    `saw` is the `draw_mark` of the page that asks, so that a double click cannot void a draw just made.
    """
    if seed is not None and abs(seed) > LARGEST_SEED:
        raise Refused("That seed is too long. Use a whole number of up to 18 digits.")
    with changing(level.event):
        require_open(level)
        require_unchanged(level, saw)
        drawn = Drawn(level)
        if level.number == 1:
            drawn = _enter_teams(drawn, {team.number for team in leave_out})
        if len(drawn.playing) < 2 and not (drawn.begun and level.format in ROUND_BY_ROUND):
            raise Refused(f"A draw needs at least 2 teams, and {level} has {len(drawn.playing)} to seat.")
        if drawn.all_rounds and drawn.all_rounds[-1].record.championship and not drawn.all_rounds[-1].begun:
            return drawn.all_rounds[-1].number  # it was drawn with the last sheet, and owes nothing to chance
        first = first_to_draw(drawn)
        again = first <= len(drawn.rounds)
        if seed is not None or again or level.seed is None:
            keep_seed(level, seed)
        numbers = draw_from(drawn, first)
        what = f"{numbered('round', numbers)} of {level}{' again' if again else ''}"
        log(level.event, by, f"Drew {what} for {len(drawn.playing)} teams, from seed {level.seed}.")
        since = f" from round {first}" if first > 1 else ""
        back_up_soon(f"after drawing the {level}{since}")  # its sheets are about to be printed
        return first


def first_to_draw(drawn: Drawn) -> int:
    """The round that drawing would start from, or a refusal that says why there is none."""
    if due := round_due(drawn):
        return due
    first, last = len(drawn.begun) + 1, min(len(drawn.rounds), planned_rounds(drawn))
    if first > last:
        if last < planned_rounds(drawn):
            raise Refused(*waiting_for(drawn))
        raise Refused(f"Every round of {drawn.level} is drawn and has begun, so none can be drawn again.")
    if drawn.level.format in ROUND_BY_ROUND:
        return next((r.number for r in drawn.rounds[first - 1 :] if r.tables_out), last)
    if drawn.level.format == Format.ROUND_ROBIN and drawn.begun:
        raise Refused(
            "This round robin has begun, and its other rounds hold just the games still to be played."
        )
    return first


def next_round_due(level: Level) -> int | None:
    """The round of a Swiss or a knockout that can be drawn now, or the first that a file did not bring."""
    if level.state != Level.State.PLAYING:
        return None
    drawn = Drawn(level)
    return round_due(drawn) if drawn.rounds or level.format in ROUND_BY_ROUND else None


def draw_again_after_cut(level: Level, *, by: Actor) -> None:
    """The entrants changed before any sheet came in. Tables that stay the same keep their sheets."""
    with changing(level.event):
        drawn = _without_sheets(level)
        if not drawn.all_rounds:
            return
        if len(drawn.playing) < 2:
            clear_draw(level, by=by)
            return
        if level.seed is None:
            keep_seed(level, None)
        for each in drawn.all_rounds:
            each.begun = False  # a running clock does not hold the old cut in place
        draw_from(drawn, 1, keep_tables=True)
        log(level.event, by, f"Drew {level} again from seed {level.seed}, because its teams changed.")


def clear_draw(level: Level, *, by: Actor) -> None:
    with changing(level.event):
        drawn = _without_sheets(level)
        if drawn.all_rounds:
            drop_rounds(drawn, drawn.all_rounds)
            log(level.event, by, f"Cleared the draw of {level}. Its printed sheets are void.")


def mark_printed(level: Level, *, by: Actor, saw: str | None = None) -> None:
    with changing(level.event, only_for=()):
        require_unchanged(level, saw)
        if Match.objects.of_level(level).filter(reprint=True).update(reprint=False):
            log(level.event, by, f"Marked the changed sheets and slips of {level} as printed.")


def draw_mark(level: Level) -> str:
    """Changes whenever the draw does, since every new table takes a higher sheet number."""
    matches = Match.objects.of_level(level)
    newest = matches.at_tables().order_by("-number").values_list("number", flat=True).first()
    return f"{newest or 0}-{matches.count()}"


def require_unchanged(level: Level, saw: str | None) -> None:
    if saw is not None and saw != draw_mark(level):
        raise Refused(
            "The draw has changed since that page was opened, so nothing more was done. Here it is now."
        )


def require_open(level: Level) -> None:
    level.refresh_from_db(fields=["state", "number", "seed", "format", "round_count"])
    if level.is_posted:
        raise Refused(f"{level} is posted, so its draw can no longer change.")
    if level.state != Level.State.PLAYING:
        raise Refused(f"{level} is not in play. Post the level before it first.")
    if (before := level.before()) and before.stale:
        raise Refused(f"A change to {before} has left a tie to settle. Post it again before drawing {level}.")


def _without_sheets(level: Level) -> Drawn:
    level.refresh_from_db(fields=["seed"])
    drawn = Drawn(level)
    if any(r.has_sheet for r in drawn.all_rounds):
        raise Refused(f"{level} already has a sheet in, so its draw stands.")
    return drawn


def keep_seed(level: Level, seed: int | None) -> None:
    level.seed = secrets.randbelow(1_000_000_000) if seed is None else seed
    level.save(update_fields=["seed"])


def _enter_teams(drawn: Drawn, leave_out: set[int]) -> Drawn:
    """A first level takes every team but those left out. One that has played can only be withdrawn."""
    level = drawn.level
    leave_out -= {team for r in drawn.begun for team in r.teams}
    if out := [drawn.teams[number] for number in leave_out & drawn.seeds.keys()]:
        level.entrants.filter(team__in=out).delete()
    new = [
        n
        for n, team in drawn.teams.items()
        if team.is_playing and n not in leave_out and n not in drawn.seeds
    ]
    Entrant.objects.bulk_create(Entrant(level_id=level.pk, team_id=drawn.teams[number].pk) for number in new)
    for missed in drawn.begun if new else ():
        store_missed(drawn, missed, new)
    return drawn.afresh() if new or out else drawn

"""Times the draw, and saving a sheet in the middle of play, in each of the clubs' formats."""

from statistics import median

from benchmarks.pages import Field, made_up_event
from benchmarks.typed_sheets import four_bids
from tournament.models import Event, Match
from tournament.subjects.draws.rounds import by_table
from tournament.subjects.events.plans import read_level

LADDER = "Winners move"
FORMATS = {
    "Moving": ("Day:all:8:moving", {}),
    LADDER: ("Day:all:8:winners_move", {}),
    "Knockout, best of 3": ("Day:all:all:knockout", {"best_of": "3"}),
    "Double knockout": ("Day:all:all:double_knockout", {}),
    "Rise and fly": ("Day:all:all:rise_and_fly", {}),
    "Mixer": ("Day:all:8:mixer", {}),
}
DRAWS, SAVES, ROUNDS_IN = 3, 15, 3


def time_formats(teams: int) -> dict[str, float]:
    """Medians in seconds, by "FORMAT: WHAT", and the floor. WHAT ends in "draw" if it seats a game."""
    field, times = Field(teams), {}

    def save(event: Event, match: Match) -> float:
        desk = f"/run/{event.slug}/desk/enter"
        return field.seconds(lambda: field.client.post(desk, four_bids(match.number)))

    for name, (written, house_rules) in FORMATS.items():
        events = [made_up_event(teams, [read_level(written)], **house_rules) for _ in range(DRAWS)]
        event, level = events[0], events[0].levels.get()
        times[f"{name}: draw"] = median(map(field.whole_draw if by_table(level) else field.draw, events))
        while level.rounds.count() < ROUNDS_IN:
            field.play(event)
        what = "save and draw" if by_table(level) else "save"
        times[f"{name}: {what}"] = median(save(event, match) for match in field.play(event, leave=SAVES))
        if name == LADDER:
            last_saves = [save(event, *field.play(event, leave=1)) for _ in range(DRAWS)]
            if level.rounds.count() != ROUNDS_IN + 1 + DRAWS:
                raise RuntimeError("A round's last sheet did not draw the next round.")
            times[f"{name}: last save and draw"] = median(last_saves)
    return {**times, "floor": median(field.floors)}

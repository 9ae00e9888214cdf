"""Times the draw, and saving a sheet in the middle of play, in each of the clubs' formats."""

from statistics import median

from benchmarks.pages import Field, made_up_event
from benchmarks.typed_sheets import four_bids
from tournament.subjects.events.plans import read_level

FORMATS = {
    "Moving": ("Day:all:8:moving", {}),
    "Winners move": ("Day:all:8:winners_move", {}),
    "Knockout, best of 3": ("Day:all:all:knockout", {"best_of": "3"}),
    "Double knockout": ("Day:all:all:double_knockout", {}),
    "Rise and fly": ("Day:all:all:rise_and_fly", {}),
    "Mixer": ("Day:all:8:mixer", {}),
}
DRAWS, SAVES, ROUNDS_IN = 5, 15, 3


def time_formats(teams: int) -> dict[str, float]:
    """Medians in seconds, by "FORMAT: draw" and "FORMAT: save", and the floor."""
    field, times = Field(teams), {}
    for name, (level, house_rules) in FORMATS.items():
        events = [made_up_event(teams, [read_level(level)], **house_rules) for _ in range(DRAWS)]
        times[f"{name}: draw"] = median(map(field.draw, events))
        event = events[0]
        while event.levels.get().rounds.count() < ROUNDS_IN:
            field.play(event)
        desk = f"/run/{event.slug}/desk/enter"
        times[f"{name}: save"] = median(
            field.seconds(lambda desk=desk, match=match: field.client.post(desk, four_bids(match.number)))
            for match in field.play(event, leave=SAVES)
        )
    return {**times, "floor": median(field.floors)}

"""Times the pages of one field, in this process, through all the middleware and the real database settings."""

from collections.abc import Callable
from itertools import count
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.test import Client

from benchmarks.typed_sheets import four_bids
from scoring import Entry, play_sheet
from tournament.day.sheets import enter, follow_up, save_sheet
from tournament.laptop.backups import automatic
from tournament.models import Event, Match, Source
from tournament.subjects.changes import COMMAND_LINE, changing
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.events.actions import create_event
from tournament.subjects.events.plans import MARATHON, LevelPlan, Plan
from tournament.subjects.teams.actions import create_teams
from tournament.subjects.teams.signups import Signup

SWISS = [LevelPlan("Qualifying", None, 5, "swiss")]


def made_up_event(
    teams: int, levels: Any = MARATHON, slug: str | None = None, *, clubs: bool = True, **house_rules: str
) -> Event:
    event = create_event(
        "Made-up benchmark",
        Plan(levels=levels, house_rules=house_rules),
        by=COMMAND_LINE,
        slug=slug,
        made_up=True,
    )
    signups = [
        Signup(
            number=n,
            name="" if event.singles else f"Made-up team {n}",
            player_1=f"North player {n}",
            player_2="" if event.singles else f"South player {n}",
            club=f"Club {n % 12}" if clubs else "",
        )
        for n in range(1, teams * (1 + event.singles) + 1)
    ]
    create_teams(event, signups, checked_in=True)
    return event


def time_pages(teams: int) -> dict[str, float]:
    return Field(teams).measure()


class Field:
    def __init__(self, teams: int) -> None:
        settings.ROOT_URLCONF = "benchmarks.urls"
        self.teams, self.rng, self.floors = teams, Random(1), list[float]()
        self.client = Client(headers={"Host": "localhost"})
        self.client.force_login(User.objects.create(username="benchmark", is_superuser=True))

    def seconds(self, request: Callable[[], Any], status: int = 200) -> float:
        """A floor is taken beside every measurement, so that their median spans the whole run."""
        automatic.finish()  # an earlier step's backup is not this step's cost
        self.client.get("/floor/")
        marks = [perf_counter()]
        self.client.get("/floor/")
        marks.append(perf_counter())
        response = request()
        marks.append(perf_counter())
        if response.status_code != status or b'"refused"' in response.getvalue()[:20]:
            raise RuntimeError(f"{response.request['PATH_INFO']} answered {response.status_code}")
        self.floors.append(marks[1] - marks[0])
        return marks[2] - marks[1]

    def play(self, event: Event, *, leave: int = 0) -> list[Match]:
        out = list(Match.objects.of_event(event).not_in().in_full().in_order())
        with automatic.no_backups(), changing(event):
            for match in out[: len(out) - leave]:
                entry = play_sheet(event.rules, self.rng)
                enter(
                    match,
                    entry,
                    by=COMMAND_LINE,
                    expected_version=0,
                    source=Source.DESK,
                    reason="",
                    signed=True,
                )
            if played := out[: len(out) - leave]:
                follow_up(played[0].round.level, {m.round for m in played}, by=COMMAND_LINE)
        return out[len(out) - leave :]

    def whole_draw(self, event: Event) -> float:
        return self.seconds(lambda: self.client.post(f"/run/{event.slug}/draw/1/", {"seat_all": 1}), 302)

    def draw(self, event: Event) -> float:
        """For each round that it draws."""
        before = event.levels.get(number=1).rounds.count()
        took = self.whole_draw(event)
        return took / (event.levels.get(number=1).rounds.count() - before)

    def measure(self) -> dict[str, float]:
        """Medians in seconds. Each page is asked for just after a write, so that no cache flatters it."""
        event = made_up_event(self.teams)
        draw_level(event.levels.get(number=1), by=COMMAND_LINE, seed=1)
        left = self.play(event, leave=31)
        run, get, edits = f"/run/{event.slug}", self.client.get, count()
        times: dict[str, list[float]] = {}

        def take(name: str, request: Callable[[], Any], status: int = 200) -> None:
            times.setdefault(name, []).append(self.seconds(request, status))

        def write() -> None:
            match = Match.objects.in_full().get(pk=left[0].pk)
            entry = Entry(total_a=str(16 + next(edits) % 2), total_b="0")
            save_sheet(match, entry, by=COMMAND_LINE, expected_version=match.version, reason="Benchmark")

        swisses = [made_up_event(self.teams, SWISS) for _ in range(3)]
        for index, match in enumerate(left[1:]):
            if index % 2:  # spread through the run, as the floors are, since a machine's speed drifts
                swiss = swisses[index // 10]
                times.setdefault("swiss", []).append(self.draw(swiss))
                self.play(swiss)
            take("open", lambda match=match: get(f"{run}/desk/open", {"sheet": match.number}))
            take("save", lambda match=match: self.client.post(f"{run}/desk/enter", four_bids(match.number)))
            take("standings", lambda: get(f"{run}/standings/1/"))
            phone = f"/t/{match.team_a.code}/screen"
            seen = get(phone).json()["mark"]
            write()
            take("poll", lambda phone=phone, seen=seen: get(phone, {"seen": seen}), 204)
        for _ in range(5):
            write()
            take("sheets", lambda: get(f"{run}/paper/sheets.pdf"))
        times["random"] = [self.draw(made_up_event(self.teams)) for _ in range(5)]
        return {"floor": median(self.floors), **{name: median(each) for name, each in times.items()}}

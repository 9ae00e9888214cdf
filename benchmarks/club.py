"""Times a season's table and the players' pages of a large club, in this process."""

from collections.abc import Callable
from functools import partial
from itertools import count
from statistics import median
from time import perf_counter

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from benchmarks.club_stock import EVENTS, PLAYERS, REGULAR, TEAMS, build_club
from benchmarks.pages import Field
from scoring import Entry
from tournament.day.sheets import save_sheet
from tournament.laptop.backups import keeping
from tournament.laptop.backups.automatic import no_backups
from tournament.models import Event, Match, Player
from tournament.subjects.changes import COMMAND_LINE, changing_the_installation
from tournament.subjects.players.erasing import erase_player
from tournament.subjects.players.histories import mark_of
from tournament.subjects.players.merging import merge_players
from tournament.subjects.records.tallies import catch_up
from tournament.subjects.seasons.actions import create_season
from tournament.subjects.standings.public import final_places

VIEWS = 9
SEASONS = (50, EVENTS)


@no_backups()
def time_club() -> tuple[float, dict[str, float], dict[str, tuple[float, int]]]:
    """The floor, the seconds of some bulk work, and each page's median and queries."""
    field = Field(TEAMS)
    build_club(field)
    started = perf_counter()
    catch_up()
    tallying = perf_counter() - started
    correct, figures = _corrector(Event.objects.get(slug="night-7")), {}

    def take(what: str, address: str) -> None:
        field.client.get(address)
        times = []
        for _ in range(VIEWS):
            correct()
            times.append(field.seconds(lambda: field.client.get(address)))
        correct()
        with CaptureQueriesContext(connection) as queries:
            field.client.get(address)
        figures[what] = median(times), len(queries)

    season = create_season("Made-up season", {"best_events": "8", "attendance_points": "1"}, slug="year")
    for size in SEASONS:
        Event.objects.filter(pk__lte=size).update(season=season)
        take(f"Season of {size}: players", "/s/year/")
        take(f"Season of {size}: teams", "/s/year/?by=teams")
        take(f"Season of {size}: director's page", "/seasons/year/")
        take(f"Season of {size}: find a name", "/s/year/?find=player+12")
        take(f"Season of {size}: find a team", "/s/year/?by=teams&find=player+12")
    take(f"A player of {EVENTS} events", f"/players/{REGULAR}/")
    take("An ordinary player", f"/players/{PLAYERS // 2}/")
    take("The list of players", "/players/")
    take("A search of the list", "/players/?find=player+12")
    take("The front page", "/")
    take("New event", "/new/")
    take("An event's teams", "/run/night-7/teams/")
    take("Names offered while typing", "/run/night-7/teams/known/?name=made+pl+12")
    bulk = {
        "Tallying every event, as after an upgrade": tallying,
        "A backup, in the background": _backing_up(),
    }
    bulk |= _holding_the_desk()
    return median(field.floors), bulk, figures


def _backing_up() -> float:
    started = perf_counter()
    keeping.keep("benchmark")
    return perf_counter() - started


def _holding_the_desk() -> dict[str, float]:
    """The seconds for which each change keeps other writers waiting. It is then taken back."""
    regular, ordinary = (Player.objects.get(pk=pk) for pk in (REGULAR, PLAYERS // 2))
    double = Player.objects.create(name="Made-up double", key="made-up double")
    Player.objects.filter(pk=REGULAR).update(phone="313-555-0100", email="regular@example.com")
    regular.refresh_from_db()
    changes = {
        f"Merging a player of {EVENTS} events": partial(
            merge_players, double, regular, expected=mark_of(double, regular)
        ),
        f"Erasing a player of {EVENTS} events": partial(erase_player, regular, expected=mark_of(regular)),
        "Erasing an ordinary player": partial(erase_player, ordinary, expected=mark_of(ordinary)),
    }
    seconds = {}
    for what, change in changes.items():
        with changing_the_installation():
            started = perf_counter()
            change(by=COMMAND_LINE)
            seconds[f"{what} held the desk"] = perf_counter() - started
            transaction.set_rollback(True)
    return seconds


def _corrector(event: Event) -> Callable[[], None]:
    """Changes the points of a sheet that the last team lost, so that the title is never in doubt."""
    last = event.teams.get(pk=final_places(event)[-1].team.id)
    lost = next(m for m in Match.objects.of_team(last).in_full() if m.sheet.winner != m.side_of(last))
    edits = count()

    def correct() -> None:
        match = Match.objects.in_full().get(pk=lost.pk)
        totals = ("16", str(4 + next(edits) % 2))[:: 1 if match.sheet.winner == "A" else -1]
        entry = Entry(total_a=totals[0], total_b=totals[1])
        save_sheet(match, entry, by=COMMAND_LINE, expected_version=match.version, reason="Benchmark")
        if not final_places(event):
            raise RuntimeError("The correction left the event unfinished.")

    return correct

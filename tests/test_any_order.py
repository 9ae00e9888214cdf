"""The rules under any order of events: after each step, the standings equal a simple count kept here."""

from collections import Counter
from contextlib import contextmanager, suppress
from math import floor
from random import Random
from statistics import mean

import pytest
from django.db import transaction
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from scoring import Entry, Hand
from tests.factories import BY, make_event, post, save
from tests.previews import as_stored
from tournament.base.errors import Refused
from tournament.day.arrivals import sign_up
from tournament.day.cuts import Recut
from tournament.day.leaving import withdraw_team
from tournament.day.rulings import make_ruling
from tournament.day.undo import undo
from tournament.models import Level, Match, SheetVersion
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.rounds import BEGUN
from tournament.subjects.floor.decisions import Decision
from tournament.subjects.standings.public import shown_standings
from tournament.subjects.standings.ranking import standings
from tournament.subjects.standings.readiness import level_to_post
from tournament.subjects.teams.signups import Signup

PLANS = [
    ("First set:all:2", "Final four:4:1"),
    ("Heats:all:2:swiss", "Last 4:4:all:knockout"),
    ("First set:all:1", "Last 6:6:1", "Final:2:1"),
]
RULED = 14  # every ruling here gives A the 7 no trump that it had bid on hand 1, which no entered hand scores
seeds = st.integers(0, 10**6)


class Day(RuleBasedStateMachine):
    reached = Counter()

    def __init__(self):
        super().__init__()
        self.rollback = transaction.atomic()
        self.rollback.__enter__()
        self.sheets = {}  # sheet number: A's and B's points, or the number of the team that forfeited
        self.ruled, self.versions = set(), 0

    def teardown(self):
        transaction.set_rollback(True)
        self.rollback.__exit__(None, None, None)

    @contextmanager
    def tried_back(self):
        """Whatever the block notes to undo, undoing it gives just what was there before. That is then rolled back."""
        before, noted = as_stored(self.event), self.event.undoables.first()
        yield
        if (newest := self.event.undoables.first()) != noted:
            with transaction.atomic():
                undo(self.event, newest.pk, by=BY)
                teams, *rest = as_stored(self.event)
                assert set(before[0]) <= set(teams) and tuple(rest) == before[1:]
                self.reached["undo"] += 1
                transaction.set_rollback(True)

    def matches(self):
        return list(Match.objects.of_event(self.event).at_tables().in_full().order_by("pk"))

    def key(self, match, rng, **options):
        ruled, points = match.number in self.ruled, Counter()
        while points["A"] == points["B"]:
            hands = [(rng.choice("AB"), rng.randint(4, 6)) for _ in range(4 - ruled)]
            points = Counter({"A": RULED * ruled})
            for side, bid in hands:
                points[side] += bid
        rows = [Hand()] * ruled + [Hand(side, str(bid), result="made") for side, bid in hands]
        with suppress(Refused):
            save(match, Entry(tuple(rows)), reason="Misread", **options)
            self.sheets[match.number] = (points["A"], points["B"])
            return True

    @initialize(teams=st.integers(4, 9), plan=st.sampled_from(PLANS))
    def start(self, teams, plan):
        self.event = make_event(teams, *plan)

    @rule()
    def add(self):
        with self.tried_back(), suppress(Refused):
            sign_up(self.event, Signup(name=f"Late {self.event.teams.count()}"), by=BY, checked_in=True)
            self.reached["add"] += 1

    @rule(seed=seeds)
    def withdraw(self, seed):
        team = Random(seed).choice(list(self.event.teams.all()))
        with self.tried_back(), suppress(Refused):
            withdraw_team(team, by=BY, recut=Recut.KEEP_DRAW if seed % 3 else Recut.AFRESH)
            self.reached["withdraw"] += 1
        for match in self.matches():
            if team in match.teams and match.number not in self.sheets and match.is_in:
                self.sheets[match.number] = team.number

    @rule(seed=seeds)
    def draw(self, seed):
        if level := self.event.current_level():
            with self.tried_back(), suppress(Refused):
                draw_level(level, by=BY, seed=seed)

    @rule(seed=seeds, most=st.integers(1, 4))
    def enter(self, seed, most):
        rng = Random(seed)
        for match in [match for match in self.matches() if not match.is_in][:most]:
            self.key(match, rng)

    @rule(seed=seeds)
    def rule_on_a_hand(self, seed):
        if matches := [match for match in self.matches() if match.number not in self.ruled]:
            match = Random(seed).choice(matches)
            with suppress(Refused):
                make_ruling(match, Decision(hand=1, tech="renege", side="B", bidder="A", bid="7n"), by=BY)
                self.ruled.add(match.number)
                self.reached["rule"] += 1
                if isinstance(self.sheets.get(match.number), tuple):
                    del self.sheets[match.number]  # it goes against the ruling, and so is disputed

    @rule(seed=seeds, recut=st.sampled_from([Recut.REOPEN, Recut.REOPEN, *Recut]))
    def correct(self, seed, recut):
        rng = Random(seed)
        if matches := [match for match in self.matches() if match.is_in]:
            match = rng.choice(matches)
            with self.tried_back(), undoable(self.event, BY, "a correction"):
                saved = self.key(match, rng, recut=recut)
            if saved and match.round.level.is_posted:
                self.reached["correct a posted level"] += 1
                self.reached["reopen"] += self.event.levels.filter(state=Level.State.SET_ASIDE).exists()

    @rule(seed=seeds)
    def play_on_and_post(self, seed):
        level = self.event.current_level()
        for _ in range(3):
            if level and not Match.objects.of_level(level).not_in().exists():
                self.draw(seed)
            self.enter(seed, 99)
        if level_to_post(self.event):
            with self.tried_back(), suppress(Refused):
                post(self.event)
                self.reached["post"] += 1

    def count(self, level):
        wins, points = Counter(), Counter()
        for round_ in level.rounds.all():
            matches = list(round_.matches.select_related("team_a", "team_b"))
            winning, free = [], []
            for match in (match for match in matches if match.number in self.sheets):
                sheet, (a, b) = self.sheets[match.number], (team.number for team in match.teams)
                if isinstance(sheet, int):
                    free.append(b if sheet == a else a)
                else:
                    points.update({a: sheet[0], b: sheet[1]})
                    wins[a if sheet[0] > sheet[1] else b] += 1
                    winning.append(max(sheet))
            if winning or free or not any(match.team_b for match in matches):
                free += [match.team_a.number for match in matches if match.kind == "bye"]
            wins.update(free)
            points.update(dict.fromkeys(free, floor(mean(winning or [0]) + 0.5)))
        return wins, points

    @invariant()
    def the_standings_equal_the_count(self):
        for level in self.event.reached_levels():
            rows, (wins, points) = standings(level), self.count(level)
            records = {row.team.number: (row.wins, row.points) for row in rows}
            assert records == {number: (wins[number], points[number]) for number in {*records, *wins}}
            placed = [row for row in rows if not row.left]
            if not level.rounds.filter(championship=True).exists():
                assert [(row.wins, row.points) for row in placed] == sorted(
                    ((row.wins, row.points) for row in placed), reverse=True
                )
            assert all(row.place for row in placed) and not any(row.place for row in rows[len(placed) :])
            if level.is_posted and not level.stale:
                assert shown_standings(level) == rows

    @invariant()
    def a_cut_that_can_still_be_made_takes_the_best_teams(self):
        level = self.event.current_level()
        before = level and level.before()
        if before and not before.stale and not level.rounds.filter(state__in=BEGUN).exists():
            entrants = {entrant.team for entrant in level.entrants.all()}
            assert {team.pk for team in entrants} == {
                row.team.id for row in standings(before)[: len(entrants)]
            }
            assert all(team.is_playing for team in entrants)

    @invariant()
    def no_sheet_is_lost_and_nobody_waits_for_a_team_that_left(self):
        assert SheetVersion.objects.count() >= self.versions
        self.versions = SheetVersion.objects.count()
        if not self.event.levels.filter(stale=True).exists():
            for match in self.matches():
                if not match.sheet and not all(team.is_playing for team in match.teams):
                    assert match.round.level.rounds.filter(
                        state__in=BEGUN, number__gt=match.round.number
                    ).exists()


@pytest.mark.slow
@pytest.mark.django_db
def test_the_standings_hold_under_any_order_of_events():
    quick = settings(max_examples=25, stateful_step_count=20, phases=[Phase.generate])
    run_state_machine_as_test(Day, settings=quick)
    assert set(+Day.reached) == {
        "add",
        "withdraw",
        "rule",
        "post",
        "correct a posted level",
        "reopen",
        "undo",
    }

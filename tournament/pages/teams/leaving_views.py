"""Taking a team out, and bringing it back."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from tournament.base import limits
from tournament.day.cuts import Recut
from tournament.day.leaving import last_level_of, reinstate_team, rounds_it_may_have_played, withdraw_team
from tournament.formats import FORMATS
from tournament.models import Event, Level, Match, Team
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.common.draw_changes import tell_moves
from tournament.pages.common.forms import Form, refusals_as_messages, refusals_on
from tournament.pages.common.late_teams import if_the_desk_is_behind, seating_late
from tournament.pages.common.previews import previewed, previews
from tournament.pages.common.recuts import recut_ways
from tournament.subjects.draws.rounds import by_table, has_begun

_BUTTONS_UP_TO = 6  # choices, after which they are a list
_WAYS_OUT = (("withdrawn", "The team is going home"), ("removed", "A director removes the team (no refund)"))


class LeavingForm(Form):
    how = forms.ChoiceField(
        label="What happened?",
        initial="withdrawn",
        widget=forms.RadioSelect,
    )
    removed_for = forms.CharField(
        label="If removed: what for?", required=False, max_length=limits.REASON_LENGTH
    )

    def __init__(self, data: Any, team: Team, level: Level | None) -> None:
        """No round is chosen beforehand, since the program cannot see what was played on paper."""
        super().__init__(data)
        words = team.event.words
        self.fields["how"].choices = [(key, words(label)) for key, label in _WAYS_OUT]  # type: ignore[attr-defined]
        self.words = words
        if level is None or not Match.objects.of_level(level).at_tables().of_team(team).filter(sheet=None):
            return
        if by_table(level):
            self._ask_of_its_game(team, level)
            return
        rounds = rounds_it_may_have_played(team, level)
        choices = [
            (n, f"Round {n}" if n else words("None: [it has|they have] not played in it")) for n in rounds
        ]
        is_long = len(choices) > _BUTTONS_UP_TO
        self.fields["last_round"] = forms.TypedChoiceField(
            label=f"What is the last round of the {level} that {words('[it|they]')} played?",
            help_text="Count a round that was played on paper, even if its sheet is not entered yet.",
            choices=[("", "Choose a round"), *choices] if is_long else choices,
            coerce=int,
            widget=forms.Select if is_long else forms.RadioSelect,
            error_messages={"required": words("Choose the last round that this team played.")},
        )
        self.fields["forfeit_round"] = forms.BooleanField(
            label="The room has already started the round after that",
            help_text=words(
                "The team forfeits it, and nobody moves. There is no need to check this if its clock is running."
            ),
            required=False,
        )

    def _ask_of_its_game(self, team: Team, level: Level) -> None:
        """Where games are seated table by table a team has one at most, and round numbers mean little."""
        self.game = Match.objects.of_level(level).at_tables().of_team(team).in_full().get(sheet=None)
        choices = [("played", "It was played, and its sheet is still to be entered")]
        if FORMATS[level.format].has_line:
            choices.append(("dropped", "It was not played: the next team in line takes the seat"))
        elif not has_begun(level):
            choices.append(("dropped", "Nobody has started playing yet"))
        self.fields["game"] = forms.ChoiceField(
            label=f"What of the game at table {self.game.table}, {self.game.side_a} against {self.game.side_b}?",
            choices=[*choices, ("forfeit", "The team forfeits it")],
            widget=forms.RadioSelect,
            error_messages={"required": "Say what became of that game."},
        )

    def clean(self) -> None:
        if game := self.cleaned_data.pop("game", ""):
            self.cleaned_data["last_round"] = self.game.round.number if game == "played" else None
            self.cleaned_data["forfeit_round"] = game == "forfeit"
        how, reason = self.cleaned_data.get("how"), self.cleaned_data.get("removed_for")
        if how == "removed" and reason == "":
            self.add_error("removed_for", self.words("Say what the team is removed for."))
        elif how == "withdrawn" and reason:
            self.add_error("removed_for", "Choose removal above, or clear this.")


@staff_page()
@previews
def withdraw(request: StaffRequest, event: Event, number: int) -> HttpResponse:
    team = get_object_or_404(event.teams, number=number)
    level, coming_back = last_level_of(team), "reinstate" in request.POST
    form = LeavingForm(
        None if coming_back else request.POST or None, team, level if team.is_playing else None
    )
    if coming_back:
        with refusals_as_messages(request):
            return _left_or_back(request, team, _bring_back(request, team, level))
    elif form.is_valid():
        choices = {key: value for key, value in form.cleaned_data.items() if key != "how"}

        def leave(recut: Recut) -> list[str]:
            return withdraw_team(team, by=request.actor, recut=recut, **choices)

        with refusals_on(form):
            ways = recut_ways(level, leave, event.words("Take the team out"), may_stand=False)
            title = f"{'Remove' if choices['removed_for'] else 'Withdraw'} {team}"
            return _left_or_back(request, team, previewed(request, title, ways, with_sheets=True))
    team.refresh_from_db()
    has_line = level and not level.is_posted and FORMATS[level.format].has_line
    context = {
        "event": event,
        "team": team,
        "form": form,
        "has_line": has_line,
        "behind": if_the_desk_is_behind(level),
    }
    return render(request, "teams/withdraw.html", context)


def _bring_back(request: StaffRequest, team: Team, level: Level | None) -> list[str]:
    title, back = f"Bring back {team}", partial(reinstate_team, team, by=request.actor)
    before = level.before() if level else None
    cut = before if before and before.stale else level
    if cut is None or not cut.is_posted:
        return seating_late(request, title, lambda joins: back(joins=joins))
    ways = recut_ways(cut.after(), lambda recut: back(recut=recut), team.event.words("Bring the team back"))
    return previewed(request, title, ways, always=True)


def _left_or_back(request: StaffRequest, team: Team, moves: list[str]) -> HttpResponse:
    messages.success(request, f"{team} is {'back' if team.is_playing else team.status}.")
    tell_moves(request, moves)
    return redirect("teams", request.event.slug)

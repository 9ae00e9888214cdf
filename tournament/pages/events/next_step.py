"""Where the day stands, and the one next step."""

from dataclasses import dataclass

from django.urls import reverse

from scoring.text.cells import counted
from tournament.formats import FORMATS
from tournament.models import Event, Level, Match, Team
from tournament.subjects.draws.actions import round_to_draw
from tournament.subjects.floor.days import day_of, in_words
from tournament.subjects.floor.room import Room, read_room
from tournament.subjects.floor.rounds import round_reached
from tournament.subjects.money.accounts import plan_of
from tournament.subjects.money.books import Books
from tournament.subjects.sheets.board import RoundBoard
from tournament.subjects.standings.public import champion
from tournament.subjects.standings.readiness import level_to_post


@dataclass(frozen=True)
class Step:
    title: str
    words: str
    button: str
    link: str
    is_paper: bool = False
    other: tuple[str, str] | None = None  # a second choice: its words and link


def next_step(event: Event, rounds: list[RoundBoard]) -> Step:
    """The one thing to do next. `rounds` is the board of the level in play."""

    def to(route: str, *more: object) -> str:
        return reverse(route, args=[event.slug, *more])

    level = level_to_post(event)
    if level is None:
        winner = champion(event)
        words = f"The champion is {winner}." if winner else "It has no champion."
        if Books(event).payouts:
            results = ("See the results", to("results"))
            return Step(
                "The event is finished", words, "Pay out the prizes", to("money_payouts"), other=results
            )
        paper = ("Print the bracket", to("pdf", "bracket"))
        return Step("The event is finished", words, "See the results", to("results"), other=paper)
    standings = to("standings", level.number)
    if level.stale:
        tied = level.words("teams tied")
        words = f"A change has left {tied} in the {level}. Record how that was settled, and post it again."
        return Step("A tie to settle", words, "Settle the tie", standings)
    if not rounds:
        return _before_the_draw(event, level, to("teams"), to("draw"))
    desk, round_one = to("desk"), f"{to('pdf', 'round-one')}?level={level.number}"
    enter = (
        ("Read sheets at the camera desk", to("camera_desk"))
        if event.prints_scan_sheets
        else ("Enter sheets at the desk", desk)
    )
    if Match.objects.of_level(level).filter(reprint=True, sheet=None).at_tables().exists():
        words = level.words("Some tables have new teams, and their old sheets are void. Print just those.")
        # Before play, the first sheets may not have been printed at all.
        other = ("Go to the desk", desk) if rounds[0].begun else ("Print all of round 1", round_one)
        return Step("The draw has changed", words, "Print what changed", to("draw"), other=other)
    if step := _table_by_table(read_room(level), rounds, enter, to("draw"), standings):
        return step
    if unfinished := [each for each in rounds if each.count_missing]:
        reached = round_reached(event)
        out = next((each for each in unfinished if reached and each.number == reached.number), unfinished[0])
        if not any(each.begun for each in rounds):
            words = (
                "One click prints what round 1 needs, in table order. Play can start while the rest prints."
            )
            paper = enter
            if rest := (day_of(event.rules, 1, len(rounds)) or range(0))[1:]:
                sheets = f"{to('pdf', 'sheets')}?level={level.number}&after=1&until={rest[-1]}"
                paper = (f"Print {in_words(rest)}", sheets)
            return Step(
                f"The {level} is drawn", words, "Print round 1", round_one, is_paper=True, other=paper
            )
        day = day_of(event.rules, out.number, len(rounds))
        if day and reached and reached.number < day[0]:
            words = f"Round {reached.number} was the day's last. Next time: {in_words(day)}."
            sheets = f"{to('pdf', 'sheets')}?level={level.number}&after={day[0] - 1}&until={day[-1]}"
            other = ("Print the standings", f"{to('pdf', 'standings')}?level={level.number}")
            return Step("The day's rounds are in", words, f"Print {in_words(day)}", sheets, True, other)
        words = f"{out.count_in} of {len(out.tiles)} sheets are in."
        paper = (
            "Print this round's sheets",
            f"{to('pdf', 'sheets')}?level={level.number}&round={out.number}",
        )
        return Step(f"{level}, {out.name.lower()}", words, *enter, other=paper)
    if disputed := sum(each.count_disputed for each in rounds):
        first = next(tile.number for each in rounds for tile in each.tiles if tile.state == "disputed")
        words = f"{disputed} disputed sheet{'s hold' if disputed > 1 else ' holds'} up the {level}."
        return Step("A dispute to settle", words, "Settle it at the desk", f"{desk}?sheet={first}")
    if due := round_to_draw(level):
        return Step(f"Round {due} is next", "Every sheet so far is in.", f"Draw round {due}", to("draw"))
    words = "Every sheet is in. You may first show the standings for protests."
    return Step(f"The {level} is played", words, "Check and post the standings", standings)


def _table_by_table(
    room: Room | None, rounds: list[RoundBoard], enter: tuple[str, str], draw: str, standings: str
) -> Step | None:
    """None before the first sheet and after the last, which go as in any level."""
    if room is None or not any(each.begun for each in rounds):
        return None
    games = sum(not table.disputed for table in room.games)
    words = f"{counted(room.played, 'game')} played so far."
    if games:
        title = f"{room.level}: {counted(games, 'game')} in play"
        words += " Each sheet that comes in seats the next game."
        other = "See the line, or end it" if room.has_line else "See the tables, and print new sheets"
        return Step(title, words, *enter, other=(other, draw))
    if room.has_line and not room.games:
        title = f"{room.level}: no game can be seated"
        return Step(title, words, "Check and post the standings", standings, other=("See the line", draw))
    return None


def _before_the_draw(event: Event, level: Level, teams: str, draw: str) -> Step:
    if level.number != 1:
        paper = reverse("pdf", args=[event.slug, "standings"]) + f"?level={(level.number or 0) - 1}"
        words = f"{event.words.count(level.entrants.count())} made the cut."
        return Step(
            f"The {level} is next", words, f"Draw the {level}", draw, other=("Print the standings", paper)
        )
    here = list(event.teams.filter(status=Team.Status.PLAYING).values_list("checked_in", flat=True))
    say = event.words
    if len(here) < FORMATS[level.format].fewest:
        words = "Type them, paste a list, or import the sign-up sheet."
        return Step(say("Add the teams"), words, say("Add teams"), teams)
    words = say(f"{sum(here)} of {len(here)} teams are checked in.")
    if all(here):
        return Step(
            "Everyone is here", words, f"Draw the {level}", draw, other=(say("Add more teams"), teams)
        )
    draw_now = (f"Draw the {level} now", draw)
    if plan_of(event).team_fee:
        door = reverse("money_door", args=[event.slug])
        return Step(
            say("Check the teams in"), words, say("Take payments and check teams in"), door, other=draw_now
        )
    return Step(say("Check the teams in"), words, say("Check teams in"), teams, other=draw_now)

"""All that a team's phone shows, as one JSON value. Its scores are the public ones, and the sheet in front of the team."""

from datetime import datetime
from functools import lru_cache
from typing import Any

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.loader import render_to_string

from scoring.hands.books import offenders
from scoring.hands.entries import Hand
from scoring.rules.rule_book import Rules
from scoring.text.cells import counted
from scoring.text.sides import SIDES, WHO, naming, say
from tournament.base.wording import ordinal
from tournament.day.phone_sheets import TableSheet
from tournament.formats import FORMATS
from tournament.models import Event, Level, Team
from tournament.subjects.calendar.breaks import next_break
from tournament.subjects.draws.stored import StoredDraw
from tournament.subjects.floor.calls import call_heard_by
from tournament.subjects.floor.clock import clock_state
from tournament.subjects.floor.clock_ahead import clock_ahead, state_ahead
from tournament.subjects.floor.days import between_days
from tournament.subjects.floor.game_clocks import game_clock
from tournament.subjects.floor.room import Room, read_room
from tournament.subjects.floor.rounds import round_reached
from tournament.subjects.phones.itinerary import Itinerary, itinerary_of
from tournament.subjects.phones.moves import move_of
from tournament.subjects.sheets.versions import result_words
from tournament.subjects.standings.public import champion, final_places, is_shown, shown_standings, so_far
from tournament.subjects.standings.ranking import standings, why_left_out
from tournament.subjects.standings.so_far import shows_each_round


def mark(room_revision: int, revision: int) -> str:
    return f"{room_revision}.{revision}"


def screen_for(request: HttpRequest, team: Team) -> dict[str, Any]:
    """All that the team's phone shows. Read `team` first, so that a change made meanwhile is not missed."""
    event, itinerary = team.event, itinerary_of(team, round_reached(team.event))
    match = itinerary.present.match if itinerary.present else None
    sheet = TableSheet(team, match) if match and event.phone_sheets else None
    call = call_heard_by(team, [stop.match for stop in itinerary.stops])
    # An opponent's call from the table that the team has left does not speak for the table that it is at.
    waiting = call and (call.team_id == team.pk or match in (None, call.match))
    level = match.round.level if match else event.current_level()
    room = _room(level, event.created, event.revision)
    turn = room.turn_of(team.number) if room and not match and team.is_playing else None
    ahead = None if match else clock_ahead(level)
    context = {
        "stake": room.stake_at(match.number) if room and match else "",
        "untimed": room is not None,
        "turn": turn,
        "event": event,
        "team": team,
        "itinerary": itinerary,
        "move": (_between_days(team, itinerary) or move_of(itinerary)) if team.is_playing else "",
        "clock": state_ahead(ahead)
        if ahead
        else (room and match and game_clock(match)) or clock_state(event, match),
        "announcements": event.announcements.all(),
        "next_break": next_break(event),
        "call": call,
        "may_call": team.is_playing and itinerary.stops and not waiting,
        "disputed": [
            stop.match for stop in itinerary.stops if stop.match.is_disputed and stop.match != match
        ],
        "standing": _standing(team, itinerary.stops[0].match.round.level) if itinerary.stops else "",
        "no_table": "" if match or turn else _why_no_table(team, bool(itinerary.stops)),
    }
    return {
        "mark": mark(event.room_revision, team.revision),
        "token": get_token(request),
        "parts": {
            part: render_to_string(f"phones/{part}.html", context) for part in ("now", "call", "rounds")
        },
        "table": match.number if match else None,
        "sheet": _sheet(sheet) if sheet else None,
    }


def _between_days(team: Team, itinerary: Itinerary) -> str:
    if not itinerary.present or (round_ := itinerary.present.match.round).begun:
        return ""
    return between_days(team.event.rules, round_.number, itinerary.stops[-1].match.round.number)


@lru_cache(maxsize=8)
def _room(level: Level | None, created: datetime, revision: int) -> Room | None:
    """Every phone asks at once when a line moves up, so the room is read once for each change of its event."""
    return read_room(level)


def _standing(team: Team, level: Level) -> str:
    if not shows_each_round(level):
        return ""
    return _standings_in_words(level, team.event.created, team.event.room_revision).get(team.pk, "")


@lru_cache(maxsize=8)
def _standings_in_words(level: Level, created: datetime, room_revision: int) -> dict[int, str]:
    """Every phone asks at once when a round is in, so the level is ranked once for each revision of its event."""
    draw = so_far(level)
    if draw is None:
        return {}
    rows = [row for row in standings(level, draw) if row.place]
    return {
        each.id: f"{draw.words.capitalize()}: {ordinal(row.place or 0)} of {len(rows)}. "
        f"Won {row.wins}, lost {row.losses}, with {counted(row.points, 'point')}"
        + (f" and a margin of {row.figures['Margin']}." if "Margin" in row.figures else ".")
        for row in rows
        for each in row.team.entrants
    }


@lru_cache(maxsize=8)
def _final_places(event: Event, created: datetime, revision: int) -> dict[int, int]:
    return {each.id: row.place for row in final_places(event) for each in row.team.entrants}


def _why_no_table(team: Team, has_seats: bool) -> str:
    words = team.event.words
    if not team.is_playing:
        return words("Your team has left this event. If that is a mistake, tell the desk.")
    level = team.event.current_level()
    if level is None:
        winner = champion(team.event)
        if winner and any(each.id == team.pk for each in winner.entrants):
            return words("The event is over, and your team is the champion. Congratulations!")
        place = _final_places(team.event, team.event.created, team.event.revision).get(team.pk)
        finish = words(f" Your team finished {ordinal(place)}.") if place else ""
        return f"The event is over.{finish} Thank you for playing."
    if has_seats and is_shown(level):
        return "The standings are up. Check your scores under Standings, and tell a director now if one is wrong."
    if has_seats and (draw := StoredDraw(level)).format.table_by_table:
        return words(draw.format.why_no_table(draw, draw.goes_by(team.number)))
    if has_seats:
        return FORMATS[level.format].no_more_tables
    if level.number == 1 or level.entrants.filter(team=team, left=False).exists():
        return f"You have no table in the {level} yet. It will show here once it is drawn."
    before = level.before()
    why = why_left_out(before, shown_standings(before) or []).get(team.number) if before else None
    why = f": {words('[it was|you were]')} {why}" if why else ""
    return f"{words('Your team is')} not in the {level}{why}. Thank you for playing."


def _ruling_words(ruling: Hand, rules: Rules) -> str:
    tech = rules.tech(ruling.tech)
    side = offenders(ruling, ruling.tech) if tech else None
    return say("{}, by {}", tech.name, WHO[side]) if tech and side else "Points"


def _sheet(sheet: TableSheet) -> dict[str, Any]:
    match, draft, score = sheet.match, sheet.draft, sheet.draft.score
    teams = dict(zip(SIDES, match.sides, strict=True))

    def named(text: str) -> str:
        """The rules say A and B; a table knows its teams' numbers."""
        return naming(text, {side: team.numbers for side, team in teams.items()})

    problems: dict[int | None, str] = {}
    for problem in score.problems:
        if not problem.unfinished:
            problems.setdefault(problem.hand, named(problem.message))
    unfinished = {problem.hand for problem in score.problems if problem.unfinished}
    hands = {}
    for place, (row, award) in enumerate(zip(draft.hand_rows, score.hands, strict=False), 1):
        ruling = draft.rulings.get(row)
        hands[row] = {
            "A": award.a,
            "B": award.b,
            "boston": award.boston,
            "words": named(award.words),
            "problem": problems.get(place, ""),
            "unfinished": place in unfinished,
            "ruling": named(_ruling_words(ruling, draft.rules)) if ruling else "",
            "locked": draft.is_locked(row),
            "fixed": draft.fixed_cells(row),
        }
    return {
        "number": match.number,
        "waits": sheet.waits,
        "handed_back": sheet.handed_back,
        "state": sheet.state,
        "side": sheet.side,
        "teams": {
            side: {"number": team.number, "numbers": team.numbers, "name": team.name}
            for side, team in teams.items()
        },
        "fields": [
            {
                "key": field.key,
                "label": named(field.label),
                "parts": dict(field.parts),
                "side": field.side,
                "what": field.what,
                "kind": field.kind,
                "choices": field.taps,
                "optional": field.optional,
            }
            for field in draft.rules.fields
        ],
        "kitty_is_book": bool(draft.rules.play and draft.rules.play.kitty_is_book),
        "labels": draft.rules.row_labels,
        "most_hands": draft.most_hands,
        "rows": draft.rows,
        "hands": hands,
        "points": {"A": score.points_a, "B": score.points_b},
        "state_of_play": named(draft.rules.state_of_play(score.hands)) if score.problems else "",
        "has_room": draft.has_room,
        "needs": score.needs,
        "problem": problems.get(None, ""),
        "result": "" if score.problems else result_words(match, score),
        "signed": sheet.signed,
    }

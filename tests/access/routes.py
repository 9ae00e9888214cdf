"""Who may do what: every route, the people it lets in, and forms that it takes.

A new route needs a line here. The tests of access, of junk and of accessibility then visit it by themselves.
"""

from dataclasses import dataclass

from django.urls import get_resolver, reverse

from tests.factories import PASSWORD

OWNER = {"owner"}
LOGINS = OWNER | {"director", "other director"}
SIGNED_IN = LOGINS | {"floor director", "scorekeeper", "door volunteer"}
DIRECTORS = OWNER | {"director"}
FLOOR = DIRECTORS | {"floor director"}
DESK = DIRECTORS | {"scorekeeper"}
DOOR = DIRECTORS | {"door volunteer"}
STAFF = FLOOR | DESK | DOOR
ANYONE = SIGNED_IN | {"stranger", "team", "other team"}
# The address holds a team's code, and everybody else has to guess at one.
TEAMS = {"team", "other team"}

PAGE, PART, FILE, BUTTON = "a page", "a part of a page, or data", "a download", "takes only a POST"


@dataclass
class Route:
    """Each form is sent on top of what the page's own fields hold. `{name}` is one of a Day's ids."""

    who: set
    kind: str
    forms: tuple = ()
    number: str = "team"  # the id that <number> stands for
    query: str = ""
    whats: tuple = ("",)


def route(who, kind, *forms, **options):
    return Route(who, kind, forms, **options)


NEW_PASSWORD = {"password1": "six no trump", "password2": "six no trump"}
SHEET = {"sheet": "{sheet}"}
KEYED = SHEET | {
    "total_a": "12",
    "total_b": "4",
    "bostons_a": "",
    "winner": "",
    "signed": "on",
    "expected": "0",
}
HAND = {
    "bidder": "A",
    "bid": "4 up",
    "result": "made",
    "points_a": "4",
    "tech": "",
    "tech_by": "",
    "tiebreak": "",
}
RULING = {"tech": "renege", "side": "A", "hand": "2", "bid": "none"}
PDFS = (
    "round-one sheets scan-sheets blank-sheets slips cards sheets-ahead seating"
    " standings bracket poster rules payouts treasurer book certificates line flyer timetable"
)

ROUTES = {
    # The laptop
    "first_run": route(ANYONE, PAGE, {"username": "intruder", **NEW_PASSWORD}),
    "login": route(ANYONE, PAGE, {"username": "director", "password": PASSWORD}),
    "logout": route(ANYONE, BUTTON, {}),
    "join": route(ANYONE, PAGE, {"code": "2345678923"}),
    "server_time": route(ANYONE, PART),
    "events": route(SIGNED_IN, PAGE),
    "laptop_warnings": route(SIGNED_IN, PART),
    "change_password": route(
        LOGINS, PAGE, {"old_password": PASSWORD, **{f"new_{key}": NEW_PASSWORD[key] for key in NEW_PASSWORD}}
    ),
    "hall": route(LOGINS, PAGE, {"address": "nowhere"}),
    "hall_arrivals": route(LOGINS, PART),
    "quit": route(ANYONE, PAGE, {}),
    "data_folder": route(OWNER, BUTTON),
    "new_event": route(LOGINS, PAGE, {"name": "Club night"}, {"changed": "game"}, {"changed": "start_from"}),
    "choose_format": route(LOGINS, PAGE, query="teams=20&tables=10&hours=3&starts=13:00&minutes=15"),
    "open_setup": route(LOGINS, PAGE, {"file": b"no setup"}),
    "new_demo": route(LOGINS, BUTTON),
    "import_event": route(LOGINS, PAGE, {"file": b"no event"}, {"carried": "stale", "answer": "new"}),
    "directors": route(OWNER, PAGE, {"username": "deputy", **NEW_PASSWORD}),
    "remove_director": route(OWNER, BUTTON, {"username": "{director}"}),
    "backups": route(OWNER, PAGE, {"folder": "nowhere"}),
    "old_pictures": route(OWNER, PAGE, {"event": "0:0"}),
    "download_backup": route(OWNER, FILE),
    "restore": route(OWNER, PAGE, {"file": b"no backup"}),
    # The club's players
    "players": route(LOGINS, PAGE, query="find=o"),
    "player": route(DIRECTORS, PAGE),
    "player_doubles": route(LOGINS, PAGE, {"one": "{player}", "other": "{double}"}),
    "player_edit": route(DIRECTORS, PAGE, {"name": "Ann Lee", "phone": "313-555-0101"}),
    "player_merge": route(DIRECTORS, PAGE, {}, query="other={double}"),
    "player_split": route(
        DIRECTORS, PAGE, {"events": "{earlier}", "name": "Ann Lee", "expected": "{record}"}
    ),
    "player_undo": route(DIRECTORS, PAGE, {}),
    "player_erase": route(DIRECTORS, PAGE, {"understood": "on"}),
    "stranger_erase": route(OWNER, PAGE, {"name": "Ann Lee"}, query="name=Ann+Lee"),
    # Seasons
    "seasons": route(LOGINS, PAGE, {"name": "Winter"}, {"bring_back": "1"}),
    "season": route(LOGINS, PAGE),
    "season_rules": route(
        DIRECTORS, PAGE, {"best_events": "3", "attendance_points": "1"}, {"seen": "other moves"}
    ),
    "season_events": route(LOGINS, PAGE, {"in": "", "was": "{event}"}),
    "season_close": route(DIRECTORS, BUTTON, {"reopen": "1"}, {}),
    "season_delete": route(DIRECTORS, PAGE, {}),
    "season_playoff": route(DIRECTORS, PAGE, {"who": "mixer", "size": "4", "out": "{player}", "make": "1"}),
    "public_season": route(ANYONE, PAGE),
    "public_season_row": route(ANYONE, PAGE, query="of={player}"),
    "season_pdf": route(ANYONE, FILE),
    "season_export": route(ANYONE, FILE),
    # The room
    "public_event": route(ANYONE, PAGE),
    "timetable": route(
        DIRECTORS,
        PAGE,
        {"date": "3/6/2027", "start_time": "1pm", "venue": "The hall", "host": "The club"},
        {"name_0": "Lunch", "after_0": "1", "minutes_0": "45"},
    ),
    "event_calendar": route(ANYONE, FILE),
    "season_calendar": route(ANYONE, FILE),
    "public_rules": route(ANYONE, PAGE),
    "public_team": route(ANYONE, PAGE),
    "public_standings": route(ANYONE, PART),
    "projector": route(ANYONE, PAGE),
    "pulse": route(ANYONE, PART),
    "signup": route(ANYONE, PAGE, {"player_1": "Ann Lee", "phone_1": "555-0101", "player_2": "Bo Ray"}),
    "signup_own": route(ANYONE, PAGE),
    "signup_cancel": route(ANYONE, PAGE, {}),
    "team_code": route(ANYONE, PAGE, {"code": "{code}"}),
    "team_page": route(TEAMS, PAGE),
    "team_screen": route(TEAMS, PART),
    "team_screen_1_0": route(TEAMS, PART),
    "team_tap": route(TEAMS, BUTTON, SHEET | {"id": "t1", "row": "1", "cells": {"bidder": "A"}, "was": {}}),
    "team_sign": route(TEAMS, BUTTON, SHEET | {"state": "unseen"}),
    "team_refuse": route(TEAMS, BUTTON, SHEET | {"why": "We made that bid"}),
    "team_call": route(TEAMS, BUTTON, SHEET, {"do": "withdraw"}),
    # The desk
    "event_home": route(STAFF, PAGE),
    "desk": route(DESK, PAGE),
    "desk_open": route(DESK, PART, query="sheet={played}"),
    "desk_enter": route(
        DESK,
        BUTTON,
        KEYED,
        KEYED | {"do": "park", "reason": "Unsigned"},
        KEYED | {"sheet": "{played}", "expected": "1", "as_written": "on", "reason": "Seen", "total_a": "99"},
        SHEET | {"do": "back", "reason": "Look again"},
        SHEET | HAND | {"do": "check"},
    ),
    "sheet_history": route(DESK, PAGE, number="played"),
    "camera_desk": route(DESK, PAGE),
    "camera_look": route(DESK, PART, query="scan={scan}&change=1-kind"),
    "camera_step": route(
        DESK,
        BUTTON,
        {"scan": "{scan}", "do": "answer", "question": "2-number", "value": "5"},
        {"scan": "{scan}", "do": "accept", "stamp": ""},
        {"scan": "{scan}", "do": "aside"},
    ),
    "camera_warm": route(DESK, BUTTON, {}),
    "camera_frame": route(DESK, BUTTON, {"frame": b"no picture", "retake_of": "{sheet}"}),
    "camera_files": route(DESK, BUTTON, {"pictures": b"no picture"}),
    "scan_picture": route(DESK | FLOOR, FILE, number="scan"),
    # The floor
    "clock": route(
        FLOOR, PAGE, {"form": "extra", "table": "{table}"}, {"form": "announcement", "text": "Lunch"}
    ),
    "clock_press": route(
        FLOOR,
        BUTTON,
        {"do": "pause", "round": "{round}"},
        {"add": "1", "round": "{round}", "expected": ""},
        {"take_back": "{sheet}"},
        {"take_down": "{announcement}"},
    ),
    "calls": route(FLOOR, PAGE, {"table": "{table}"}),
    "call_answer": route(
        FLOOR, BUTTON, {"sheet": "{calling}", "instead_of": ""}, SHEET | {"close": ""}, {"team": "{a}"}
    ),
    "ruling_new": route(FLOOR, PAGE, RULING, query="sheet={sheet}"),
    "ruling_preview": route(FLOOR, PART, query="sheet={sheet}&tech=renege&side=A&hand=2&bid=none"),
    "rulings": route(FLOOR, PAGE),
    "ruling": route(FLOOR, PAGE, {"reason": "The wrong table"}, number="ruling"),
    "ruling_time_back": route(FLOOR, BUTTON, {"minutes": "2", "expected": ""}, number="ruling"),
    "ruling_slip": route(FLOOR, FILE, number="ruling"),
    "referee": route(FLOOR, PAGE, query="contract=uptown+hearts&taps=AS+2S+3H+4S"),
    "referee_renege": route(FLOOR, PAGE, query="contract=uptown+hearts&taps=AS+2S+3H+4S+2"),
    "referee_bids": route(FLOOR, PAGE, query="standing=4+uptown"),
    "referee_deal": route(FLOOR, PAGE),
    "look_up": route(FLOOR, PAGE),
    # The director
    "undo": route(DIRECTORS, PAGE),
    "undo_change": route(DIRECTORS, BUTTON, {}, {"answer": "plain:unseen"}),
    "log": route(DIRECTORS, PAGE),
    "next_event": route(DIRECTORS, PAGE, {"name": "Week 2", "teams": "on"}),
    "event_setup": route(
        DIRECTORS, PAGE, {"details": "", "name": "Renamed"}, {"levels": ""}, {"keep": ""}, {"words": ""}
    ),
    "house_rules": route(
        DIRECTORS, PAGE, {"rule-minutes": "20", "reason": "A slow room"}, {"changed": "game", "game": "open"}
    ),
    "setup_file": route(DIRECTORS, FILE),
    "export_event": route(DIRECTORS, PAGE, {"close_signup": "on"}),
    "event_delete": route(DIRECTORS, BUTTON),
    "teams": route(DIRECTORS, PAGE, {"name": "Latecomers"}, {"name": "Latecomers", "joins": "2"}),
    "teams_check_in": route(DIRECTORS, BUTTON, {"arrive": "9"}, {"undo": "1"}, {"all": ""}),
    "teams_import": route(DIRECTORS, PAGE, {"pasted": "Ann, Bo"}, {"draft": "", "step": "add"}),
    "signups": route(DOOR, PAGE),
    "signups_answer": route(DOOR, BUTTON, {"accept": "{signup}"}, {"decline": "{signup}"}),
    "signups_opening": route(DIRECTORS, BUTTON, {"cap": "20", "turn": "close"}),
    "signups_pairs": route(DIRECTORS, PAGE, {}),
    "signups_answered": route(DIRECTORS, PAGE),
    "signups_link": route(DIRECTORS, PAGE),
    "sample_file": route(DIRECTORS, FILE, whats=("teams", "draw", "sheets")),
    "team_edit": route(DIRECTORS, PAGE, {"club": "Eastside"}, {"replace": ""}),
    "teams_partners": route(DIRECTORS, PAGE, {}),
    "teams_known": route(DIRECTORS, PART, query="name=south"),
    "team_delete": route(DIRECTORS, BUTTON),
    "team_withdraw": route(DIRECTORS, PAGE, {"last_round": "1"}, {"reinstate": ""}),
    "export": route(DIRECTORS, FILE, whats=("teams", "draw", "sheets", "standings", "money")),
    "draw": route(DIRECTORS, PAGE),
    "draw_level": route(DIRECTORS, PAGE, {"seed": "5"}),
    "draw_printed": route(DIRECTORS, BUTTON, {"expected": ""}),
    "draw_line": route(DIRECTORS, BUTTON, {"out": "{a}"}, {"in": "{a}"}, {"tables": "2"}),
    "draw_print_new": route(DIRECTORS, BUTTON),
    "draw_swap": route(DIRECTORS, PAGE, {"round": "2", "one": "{a}", "other": "{c}"}),
    "draw_import": route(DIRECTORS, PAGE, {"file": b"round,team_a,team_b\n1,1,2\n"}),
    "paper": route(DIRECTORS, PAGE),
    "choose_scan_sheets": route(DIRECTORS, BUTTON, {"sheets": "scan"}),
    "pdf": route(DIRECTORS, FILE, whats=tuple(PDFS.split())),
    "sheets_import": route(DIRECTORS, PAGE, {"file": b"round,team_a,team_b,forfeit\n1,1,2,A\n"}),
    "sheets_set_aside": route(DIRECTORS, PAGE),
    "standings_now": route(DIRECTORS, PAGE),
    "standings": route(DIRECTORS, PAGE, {}),
    "provisional": route(DIRECTORS, BUTTON, {}, {"hide": ""}),
    "reopen_cut": route(DIRECTORS, BUTTON, {"reason": "A wrong sheet"}),
    "side_event": route(DIRECTORS, BUTTON),
    "phones": route(DIRECTORS, PAGE, {"sheets": "forbid"}),
    "phone_code": route(DIRECTORS, PAGE, {}),
    "staff": route(DIRECTORS, PAGE, {"name": "Helper", "role": "floor"}, {"director": "1"}),
    "staff_code": route(DIRECTORS, PAGE, {}),
    "staff_off": route(DIRECTORS, BUTTON, {}),
    "money": route(
        DIRECTORS,
        PAGE,
        {"expense": "", "expense-what": "Ice", "expense-cents": "5"},
        {"donation": "", "donation-cents": "5", "donation-to_pot": "pot"},
    ),
    "money_door": route(
        DOOR,
        PAGE,
        {"pay": "team=2&purpose=entry&cents=2000&player=0&expected_lines=0"},
        {"here": "9"},
        {"not_here": "2"},
        {"take_back": "team=1&serial=1"},
    ),
    "money_fees": route(DIRECTORS, PAGE, {"boston_fee": "5"}, {"early_fee": "7"}),
    "money_prizes": route(DIRECTORS, PAGE, {}),
    "money_payouts": route(
        DIRECTORS, PAGE, {"pay": "team=1&purpose=prize&cents=100&expected_lines=1", "how-1-prize": "cash"}
    ),
    "money_ledger": route(DIRECTORS, PAGE, {"reason": "Last month"}),
    "money_account": route(DIRECTORS, PAGE, {}, {"refund": ""}, {"price": "early"}),
    "money_reverse_own": route(DIRECTORS, PAGE, {"reason": "The wrong sum"}),
    "money_reverse": route(DIRECTORS, PAGE, {"reason": "The wrong team"}),
    "results": route(DIRECTORS, PAGE),
    "results_workbook": route(DIRECTORS, FILE),
    "results_web_page": route(DIRECTORS, FILE),
}


def patterns():
    return [pattern for job in get_resolver().url_patterns for pattern in getattr(job, "url_patterns", [job])]


def parts_of(name):
    """The names between < and > in a route."""
    return next(list(pattern.pattern.converters) for pattern in patterns() if pattern.name == name)


def address(name, day, **changed):
    known = ROUTES[name]
    ids = day.ids | {"number": day.ids[known.number], "what": known.whats[0], "format": "csv"} | changed
    path = reverse(name, kwargs={part: ids[part] for part in parts_of(name)})
    return f"{path}?{known.query.format(**ids)}" if known.query else path

"""The director's work over HTTP, and what the database holds afterward."""

import io
import json
import re
from typing import NamedTuple

from tests.factories import drawn_event
from tournament.models import Event


class Table(NamedTuple):
    number: int
    round: int
    a: int
    b: int


class Version(NamedTuple):
    id: int
    sheet: int
    version: int
    points: tuple
    reason: str
    is_current: bool


def make_events(program, slugs, teams, *levels, game="detroit"):
    """Drawn, and open to phones."""
    with program.in_this_process():
        for seed, slug in enumerate(slugs):
            drawn_event(teams, *levels, slug=slug, seed=seed, game=game)
        Event.objects.update(phone_sheets=True)
    program.make_login()


def _first_level(slug):
    return f"""
        JOIN tournament_round r ON r.id = m.round_id
        JOIN tournament_level l ON l.id = r.level_id AND l.number = 1
        JOIN tournament_event e ON e.id = l.event_id AND e.slug = '{slug}'"""


def tables_of(program, slug):
    rows = program.sql(f"""
        SELECT m.number, r.number, a.number, b.number FROM tournament_match m {_first_level(slug)}
        JOIN tournament_team a ON a.id = m.team_a_id JOIN tournament_team b ON b.id = m.team_b_id
        ORDER BY m.number""")
    return [Table(*row) for row in rows]


def versions_of(program, slug):
    rows = program.sql(f"""
        SELECT v.id, m.number, v.version, v.points_a, v.points_b, v.reason, m.sheet_id
        FROM tournament_sheetversion v JOIN tournament_match m ON m.id = v.match_id {_first_level(slug)}
        ORDER BY v.id""")
    return [Version(id, sheet, n, (a, b), why, id == now) for id, sheet, n, a, b, why, now in rows]


def enter_sheet(desk, slug, number, points, expected=0, **more):
    """Sends what desk.js sends."""
    typed = {
        "sheet": number,
        "total_a": points[0],
        "total_b": points[1],
        "signed": "on",
        "expected": expected,
        **more,
    }
    return desk.post(f"/run/{slug}/desk/enter", typed, {"HX-Request": "true"})


def was_saved(answer):
    assert answer.status == 200, answer.text
    return json.loads(answer.text).get("done", "").startswith("Saved")


def correct_sheet(desk, slug, number, points, expected, reason):
    """Whether it was saved. A preview is answered with its first choice, as the director would."""
    answer = enter_sheet(desk, slug, number, points, expected, reason=reason)
    if not was_saved(answer) and (
        first := re.search(r'"(\w+:\w+)"', json.loads(answer.text).get("choice", ""))
    ):
        answer = enter_sheet(desk, slug, number, points, expected, reason=reason, do=first[1])
    return was_saved(answer)


def import_sheets(desk, slug, points_at):
    rows = [f"1,{table.round},{table.a},{table.b},{a},{b}" for table, (a, b) in points_at.items()]
    file = io.BytesIO("\n".join(["level,round,team_a,team_b,total_a,total_b", *rows]).encode())
    return desk.upload(f"/run/{slug}/desk/import/", {"file": file})


def post_level(director, slug, tie=()):
    """Whether it was posted. A preview is answered with its first choice."""
    answer = director.post(f"/run/{slug}/standings/1/", tie)
    if first := re.search(r'name="answer" value="([^"]+)"', answer.text):
        answer = director.post(f"/run/{slug}/standings/1/", {**dict(tie), "answer": first[1]})
    assert answer.status in (200, 302), answer.text
    return answer.headers["Location"] == f"/run/{slug}/"


def settled_tie(director, slug):
    """The tie form, if the page has one, filled in as it lists the teams."""
    page = director.get(f"/run/{slug}/standings/1/")
    assert page.status == 200, page.text
    places = re.findall(r'<select name="(place_\d+)"', page.text)
    teams = re.findall(r'<option value="(\d+)"', page.text)
    return {**dict(zip(places, teams, strict=False)), "other": "a cut of the cards"}

"""Every route, as everybody, against the table in routes.py."""

from itertools import product

import pytest

from tests.access.days import STAGES, make_day
from tests.access.routes import ANYONE, BUTTON, FILE, PAGE, ROUTES, TEAMS, address, parts_of, patterns
from tests.access.visits import HTMX, Visitor, forms_for
from tournament.models import Event, Membership, Role
from tournament.printing.documents import PRINTOUTS

GUESSED_CODE = "2222222222"


def address_for(who, name, day):
    codes = {"team": day.ids["code"], "other team": day.ids["other_code"]}
    return address(name, day, code=codes.get(who, GUESSED_CODE))


def is_turned_away(answer, name):
    if ROUTES[name].who == TEAMS:
        return answer.status_code == 404
    to_sign_in = answer.status_code == 302 and answer.url.startswith("/login/?next=")
    return to_sign_in or answer.status_code in (401, 403)


def test_the_table_knows_every_route_and_printout():
    assert sorted(pattern.name or str(pattern) for pattern in patterns()) == sorted(ROUTES)
    assert set(ROUTES["pdf"].whats) == set(PRINTOUTS)


@pytest.mark.parametrize("who", sorted(ANYONE))
def test_each_route_lets_in_those_that_the_table_names(who, day, visitors):
    Event.objects.create(slug="demo", name="Demo", game="detroit")  # so that asking for it builds nothing
    faults = []
    for name, known in ROUTES.items():
        url, form = address_for(who, name, day), forms_for(name, day, visitors["owner"])[0]
        for sent, headers in product([None, form], [None, HTMX]):
            answer = visitors[who].send(url, sent, headers)
            said = f"{'GET' if sent is None else 'POST'} {url} {headers or ''}: {answer.status_code}"
            is_taken = known.kind != BUTTON if sent is None else known.forms or known.kind == BUTTON
            if answer.status_code == 405 and not is_taken:
                continue
            if who not in known.who:
                if not is_turned_away(answer, name) or answer.writes:
                    faults.append(f"{said}, but should be turned away with nothing written")
            elif is_turned_away(answer, name) or answer.status_code >= 400:
                faults.append(f"{said}, but should be let in")
            has_policy = "default-src 'self'" in answer.headers.get("Content-Security-Policy", "")
            if has_policy == (answer.headers.get("Content-Type") == "application/pdf"):
                faults.append(f"{said}: all but a PDF must have the content security policy")
            if sent is None and answer.writes:
                faults.append(f"{said} wrote {answer.writes[0]}")
    assert not faults, "\n".join(map(str, faults))


def test_the_forms_that_others_are_refused_do_change_the_event_for_those_who_may(day, visitors):
    """Or else it would prove nothing that a refused POST writes nothing."""
    idle = [
        name
        for name, known in ROUTES.items()
        if known.forms
        and known.who != ANYONE
        and not any(
            visitors["owner"].send(address(name, day), form).writes
            for form in forms_for(name, day, visitors["owner"])
        )
    ]
    # These change files or the network, only fill in a form, or need a step, a picture or a format that this day lacks.
    assert idle == [
        "hall",
        "open_setup",
        "import_event",
        "backups",
        "old_pictures",
        "restore",
        "season_playoff",
        "camera_warm",
        "camera_frame",
        "camera_files",
        "teams_import",
        "draw_line",
    ]


@pytest.mark.parametrize("stage", STAGES)
def test_no_get_writes_or_fails_at_any_stage(day, visitors):
    faults = []
    for name, known in ROUTES.items():
        for what in known.whats:
            answer = visitors["owner"].send(address(name, day, what=what))
            if answer.writes or answer.status_code >= 500:
                faults.append((name, what, answer.status_code, answer.writes, answer.exc_info))
            if known.kind in (PAGE, FILE) and answer.status_code == 200 and known.who != ANYONE:
                assert "no-store" in answer.headers.get("Cache-Control", ""), f"{name} outlives signing out"
    assert not faults, "\n".join(map(str, faults))


def test_every_post_needs_its_csrf_token(day, visitors, owner):
    forged = Visitor(owner, enforce_csrf_checks=True)
    for name in ROUTES:
        answer = forged.send(address(name, day), forms_for(name, day, visitors["owner"])[0])
        assert (name, answer.status_code, answer.writes) == (name, 403, [])


def test_a_team_cannot_act_on_another_table(day, visitors):
    for name in ("team_tap", "team_sign", "team_refuse"):
        (form,) = forms_for(name, day, visitors["owner"])
        answer = visitors["other team"].send(address_for("other team", name, day), form)
        assert answer.json()["refused"]
        assert not answer.changed


def test_another_events_things_are_not_reached_under_this_events_name(day, people):
    """The director of a second event sends the first one's sheet, round, ruling and member of staff."""
    day.event.teams.update(name="Telltale")
    own = make_day("mid play", slug="own")
    Membership.objects.create(event=own.event, user=people["other director"], role=Role.DIRECTOR)
    visitor = Visitor(people["other director"])
    foreign = ("sheet", "played", "calling", "round", "ruling", "member", "announcement", "change", "scan")
    own.ids |= {key: day.ids[key] for key in foreign}
    tried = set()
    for name, known in ROUTES.items():
        if "slug" not in parts_of(name):
            continue
        url = address(name, own)
        in_address = {"member", "change"} & {*parts_of(name)} or known.number in foreign
        answer = visitor.send(url if known.query else f"{url}?sheet={day.ids['played']}")
        assert "Telltale" not in answer.body, url
        assert answer.status_code in (404, 405) or not in_address, url
        for blank, form in zip(known.forms, forms_for(name, own, visitor), strict=False):
            if in_address or any(f"{{{key}}}" in f"{blank}{known.query}" for key in foreign):
                tried.add(name)
                answer = visitor.send(url, form)
                assert not answer.changed, (url, form)
                assert "Telltale" not in answer.body, url
    assert {"desk_enter", "clock_press", "call_answer", "ruling_new", "ruling", "staff_off"} <= tried

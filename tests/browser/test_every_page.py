"""Every page, empty, full and showing errors: WCAG 2.2 AA, no sideways scroll, and the keyboard alone.

The pages are those of tests/access/routes.py, whose own test fails on a route that it does not know.
"""

import pytest
from playwright.sync_api import expect

from tests.access.days import NAMES, make_day
from tests.access.routes import PAGE, ROUTES, address, parts_of
from tests.browser.tools import LAPTOP, PHONE, accessibility_faults, scrolls_sideways

ZOOMED = {"width": 683, "height": 384}  # the laptop at 200%
PAGES = [name for name, known in ROUTES.items() if known.kind == PAGE]
OF_AN_EVENT = [name for name in PAGES if {"slug", "code"} & set(parts_of(name))]
OF_A_TEAM = [name for name in PAGES if {"number", "code"} & set(parts_of(name))]
WITH_RESULTS = [
    "player",
    "public_event",
    "public_team",
    "projector",
    "team_page",
    "event_home",
    "desk",
    "clock",
    "draw",
]
WITH_RESULTS += ["standings", "standings_now", "paper", "money", "money_payouts", "results"]
WITH_RESULTS += ["season", "public_season", "public_season_row"]
VISITS = {
    "no teams": [name for name in OF_AN_EVENT if name not in (*OF_A_TEAM, "staff_code", "money_reverse_own")],
    "undrawn": ["event_home", "teams", "draw", "team_page"],
    "mid play": [name for name in PAGES if name != "first_run"],  # which has a test of its own
    "a tie to settle": ["event_home", "standings"],
    "finished": WITH_RESULTS,
}
# Forms that answer too long a text, or nothing at all, with an error.
FORMS = ["login", "join", "team_code", "change_password", "directors", "backups", "restore", "new_event"]
FORMS += ["event_setup", "house_rules", "teams", "team_edit", "team_withdraw", "draw_import", "sheets_import"]
FORMS += ["clock", "calls", "ruling_new", "ruling", "staff", "money_fees", "money_prizes", "money_account"]
FORMS += ["money_reverse", "seasons", "season_rules"]

SPOIL_A_FORM = """() => {
  const typed = "input:is([type=text], [type=password], [type=number], [type=file])";
  const form = [...document.querySelectorAll("main form[method=post]")].find((each) => each.querySelector(typed));
  for (const field of form.querySelectorAll(typed)) {
    if (field.type !== "file") field.value = field.type === "number" ? "9".repeat(12) : "x".repeat(1200);
  }
  form.noValidate = true;
  form.requestSubmit([...form.querySelectorAll("button:not([type=button])")].pop());
}"""
# Each stop that Tab should make is marked. Of radio buttons with one name, Tab stops at one.
MARK_THE_STOPS = """(within) => {
  const part = document.querySelector(within);
  part.tabIndex = -1;
  part.focus();
  const all = part.querySelectorAll("a[href], button, input, select, textarea, summary, [tabindex='0']");
  const stops = [...all].filter((each) => each.checkVisibility() && !each.disabled && each.tabIndex >= 0);
  window.missed = new Set(stops.filter((each) => each.type !== "radio"));
  window.unseen = [];
  const ringed = (each) => each && getComputedStyle(each).outlineStyle !== "none";
  document.addEventListener("focusin", ({ target }) => {
    missed.delete(target);
    if (![target, target.closest("label"), target.nextElementSibling].some(ringed)) unseen.push(target);
  });
  // A Tab too many would go on to Firefox's toolbar, and the next pages would get no keys.
  const end = document.body.appendChild(Object.assign(document.createElement("button"), { textContent: "End" }));
  end.addEventListener("keydown", (event) => event.preventDefault());
  return stops.length + 3 * stops.filter((each) => ["time", "date"].includes(each.type)).length;  // more parts, and a picker
}"""
KEYBOARD_FAULTS = """() => [
  ...[...missed].filter((each) => each.isConnected).map((each) => `Tab never reaches ${each.outerHTML.slice(0, 120)}`),
  ...unseen.map((each) => `no focus ring on ${each.outerHTML.slice(0, 120)}`),
]"""
# Gives the stops in the page that lose the focus when news of a change redraws them.
LOST_IN_A_REFRESH = """async () => {
  const stops = () => [...document.querySelectorAll("main :is(a[href], button, select, summary, [tabindex='0'])")]
    .filter((each) => each.checkVisibility() && !each.disabled);
  const refresh = () => new Promise((done) => {
    document.body.addEventListener("htmx:afterSettle", () => setTimeout(done), { once: true });
    document.body.dispatchEvent(new Event("changed"));
  });
  const before = stops();
  await refresh();
  const redrawn = before.flatMap((each, place) => (each.isConnected ? [] : [place]));
  const lost = [];
  for (const place of new Set([...redrawn.slice(0, 2), ...redrawn.slice(-1)])) {
    stops()[place].focus();
    await refresh();
    if (document.activeElement !== stops()[place]) lost.push(stops()[place].outerHTML.slice(0, 120));
  }
  return lost;
}"""


def faults_of(page, name):
    faults = accessibility_faults(page)
    for size in (ZOOMED, PHONE):
        page.set_viewport_size(size)
        if scrolls_sideways(page):
            faults.append(f"{name} scrolls sideways at {size['width']} px")
    page.set_viewport_size(LAPTOP)
    return faults


@pytest.mark.parametrize("stage", VISITS)
def test_every_page_is_accessible_and_fits(page, stage):
    day, faults = make_day(stage), []
    for name in VISITS[stage]:
        assert page.goto(address(name, day)).ok, name
        faults += faults_of(page, name)
    assert not faults, "\n".join(faults)


def test_so_are_forms_that_show_errors(page):
    day, faults = make_day("mid play"), []
    for name in FORMS:
        page.goto(address(name, day))
        with page.expect_navigation():
            page.evaluate(SPOIL_A_FORM)
        if not page.locator("main [role=alert]:visible").count():
            faults.append(f"{name} shows no error")
        if page.locator("[aria-invalid=true]").count() and page.evaluate(
            "document.activeElement === document.body"
        ):
            faults.append(f"{name} does not lead to its error")
        faults += faults_of(page, name)
    assert not faults, "\n".join(faults)


def test_so_are_the_steps_and_questions_that_have_no_address_of_their_own(page):
    day = make_day("mid play")
    page.goto(address("teams_import", day))
    page.get_by_label("Or paste the list").fill(f"Team,Player 1,Player 2\n{NAMES[0]},Ann,Bo\nAlone,Cy,\n")
    page.get_by_role("button", name="Preview the teams").click()
    expect(page.locator(".fix")).to_be_visible()
    faults = faults_of(page, "import preview")

    page.goto(address("house_rules", day))
    page.get_by_label("The bidders lose the value of the bid.").check()
    page.locator("[name=reason]").fill("As announced")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    faults += faults_of(page, "house rules preview")

    page.goto(f"{address('draw_swap', day)}?round=2&one={day.ids['a']}&other=1")
    faults += faults_of(page, "swap preview")

    page.goto(f"{address('desk', day)}?sheet={day.ids['sheet']}")
    expect(page.locator("[name=total_a]")).to_be_attached()
    faults += faults_of(page, "an open sheet")
    assert not faults, "\n".join(faults)


def test_so_are_the_first_page_and_a_page_that_is_not_there(new_page):
    page = new_page()
    page.expected_errors.append("404")
    page.goto("/")
    expect(page).to_have_url("/welcome/")
    faults = faults_of(page, "first_run")
    assert page.goto("/nowhere/").status == 404
    assert faults + faults_of(page, "not found") == []


def test_tab_reaches_everything_visibly_and_a_refresh_keeps_the_place(page):
    day, faults = make_day("mid play"), []
    for name in VISITS["mid play"]:
        page.goto(address(name, day))
        within = "body" if name == "event_home" else "main"  # the menu is the same on every page
        for _ in range(page.evaluate(MARK_THE_STOPS, within)):
            page.keyboard.press("Tab")
        faults += [f"{name}: {fault}" for fault in page.evaluate(KEYBOARD_FAULTS)]
        if page.locator("[hx-trigger*=changed]").count():
            faults += [
                f"{name}: a refresh takes the focus from {each}" for each in page.evaluate(LOST_IN_A_REFRESH)
            ]
    assert not faults, "\n".join(faults)

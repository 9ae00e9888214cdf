"""Safari's own ways, played by another browser. What it lacks is taken from every test: see engines.py."""

from playwright.sync_api import expect

from tests.browser.desk import open_desk, press
from tests.browser.phones import open_phone, tap
from tests.factories import drawn_event

NO_FOCUS_FROM_A_TAP = (
    """addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault())"""
)
NO_DIALOG = """for (const name of ["showModal", "close", "open", "returnValue"]) delete HTMLDialogElement.prototype[name]"""
NO_ANSWER = "() => { window.fetch = () => new Promise(() => {}); }"
A_FORM_THAT_STAYS = """() => {
  document.querySelector("main").innerHTML =
    '<form method="post"><input name="method"><button data-confirm="Sure?">Go on</button></form>';
  addEventListener("submit", (event) => event.preventDefault());
}"""


def test_a_tapped_button_shows_that_it_is_working(new_page):
    phone = open_phone(new_page, drawn_event(4).teams.first())
    phone.evaluate(NO_FOCUS_FROM_A_TAP)
    phone.evaluate(NO_ANSWER)
    tap(phone.locator("[data-call]").first)
    expect(phone.locator("button[aria-busy]")).to_be_visible()


def test_a_button_asks_its_question_and_spins_though_a_field_is_named_method(page):
    page.goto("/password/")
    page.evaluate(NO_FOCUS_FROM_A_TAP)
    page.evaluate(A_FORM_THAT_STAYS)
    asked = []
    page.on("dialog", lambda question: (asked.append(question.message), question.accept()))
    page.get_by_role("button", name="Go on").click()
    expect(page.locator("button[aria-busy]")).to_be_focused()
    assert asked == ["Sure?"]


def test_a_request_that_gets_no_answer_is_given_up(page):
    page.goto("/password/")
    assert page.evaluate("new Promise((done) => (AbortSignal.timeout(20).onabort = () => done(true)))")


def test_the_desk_asks_before_dropping_a_sheet_with_no_dialog_of_the_browsers_own(page):
    event = drawn_event(4)
    page.add_init_script(NO_DIALOG)
    open_desk(page, event)
    question, total = page.locator("#unsaved"), page.locator("[name=total_a]")
    expect(question).to_be_hidden()
    page.locator("a[data-sheet]").first.click()
    expect(total).to_be_focused()
    press(page, "21\x1b")
    expect(question).to_be_visible()
    press(page, "\x1b")
    expect(question).to_be_hidden()
    expect(total).to_be_focused()
    expect(total).to_have_value("21")
    press(page, "\x1b")
    page.get_by_role("button", name="Drop what I typed").click()
    expect(total).to_have_count(0)

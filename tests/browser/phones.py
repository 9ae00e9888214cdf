"""Using a team's page as its players do."""

from playwright.sync_api import expect

from tests.browser.tools import PHONE

AT_REST = """async () => {
  const { kept, line } = await import("/static/phones/line.js");
  const isBusy = () => document.querySelector(".settling") || (kept().waiting.length && !line.trouble);
  for (const end = Date.now() + 20000; isBusy() && Date.now() < end; ) await new Promise((go) => setTimeout(go, 10));
}"""


def open_phone(new_page, team):
    phone = new_page(size=PHONE, host="hall.test", has_touch=True, is_mobile=True)
    phone.goto(f"/t/{team.code}/")
    return phone


def tap(control):
    """Once the sheet is at rest. It takes no tap for a moment after each redraw, and an answer on its way brings one."""
    control.page.evaluate(AT_REST)
    control.tap()


def press(phone, name):
    tap(phone.get_by_role("button", name=name).first)


def enter_hand(phone, name, *answers):
    press(phone, f"Enter {name}")
    for answer in answers:
        tap(phone.locator(".taps").get_by_role("button", name=answer))


def sees(phone, words):
    expect(phone.locator("main")).to_contain_text(words)

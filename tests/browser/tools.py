from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 740}
PROJECTOR = {"width": 1920, "height": 1080}
OLD_PROJECTOR = {"width": 1024, "height": 768}

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

expect.set_options(timeout=20_000)


def accessibility_faults(page):
    results = Axe().run(
        page, options={"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": False}
    )
    return [
        f"{page.url}: {violation['id']}: {node['html'][:200]}"
        for violation in results.response["violations"]
        for node in violation["nodes"]
    ]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def controls(page, within="main"):
    """What is in view to click or fill in. Each radio button is one, and a board of tables is none."""
    return page.locator(f"{within} :is(a[href], button, input, select, textarea, summary)").evaluate_all(
        "all => all.filter((each) => each.checkVisibility() && !each.closest('.tiles')).length"
    )


def unfold(page, *titles):
    for title in titles:
        page.locator("summary", has_text=title).click()

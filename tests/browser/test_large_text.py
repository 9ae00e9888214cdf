"""With the browser's own text size at 200%, which unlike zooming leaves the page as narrow as it was."""

import pytest

from tests.access.days import make_day
from tests.access.routes import address
from tests.browser import engines
from tests.browser.test_every_page import VISITS
from tests.browser.tools import LAPTOP, PHONE, scrolls_sideways

# A word may be broken only if it is longer than any of our own: a team's name can be one long word.
CUT_HEADINGS = """() => [...document.querySelectorAll("h1, h2, h3, legend, summary, th, .brand")].filter((heading) => {
  if (!heading.checkVisibility() || heading.closest(".unseen")) return false;
  let edge = document.documentElement.clientWidth;
  for (let box = heading; box; box = box.parentElement) {
    const { overflowX } = getComputedStyle(box);
    if (overflowX === "auto") {
      edge = heading.getBoundingClientRect().right; // It can be scrolled to, but must keep to its own box.
      break;
    }
    if (overflowX !== "visible") edge = Math.min(edge, box.getBoundingClientRect().right);
  }
  const texts = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT), range = new Range();
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement.closest(".unseen")) continue;
    for (const word of text.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const pieces = [...range.getClientRects()].filter((piece) => piece.width);
      const isBroken = new Set(pieces.map((piece) => piece.top)).size > 1 && /^[a-z]{1,13}$/i.test(word[0]);
      if (isBroken || pieces.some((piece) => piece.right > edge + 1 || piece.left < -1)) return true;
    }
  }
}).map((heading) => heading.textContent.trim().slice(0, 60))"""


@pytest.fixture(scope="module")
def browser(playwright):
    with engines.launch(playwright, text_size=32) as launched:
        yield launched


@pytest.mark.parametrize("stage", ["mid play", "finished"])
def test_headings_wrap_and_no_page_scrolls_sideways(page, stage):
    day, faults = make_day(stage), []
    for name in VISITS[stage]:
        page.goto(address(name, day))
        page.evaluate("document.fonts.ready.then(() => {})")
        assert (
            page.evaluate("getComputedStyle(document.documentElement).fontSize") == "36px"
            or name == "projector"
        )
        for size in (LAPTOP,) if name == "projector" else (PHONE, LAPTOP):
            page.set_viewport_size(size)
            faults += [f"{name} at {size['width']} px cuts {words}" for words in page.evaluate(CUT_HEADINGS)]
            if scrolls_sideways(page):
                faults.append(f"{name} scrolls sideways at {size['width']} px")
    assert not faults, "\n".join(faults)

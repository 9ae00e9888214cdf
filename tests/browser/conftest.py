import logging
import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import engines
from tests.browser.server import Server
from tests.browser.tools import LAPTOP


def pytest_runtest_setup(item):
    if engines.IN_FIREFOX and (why := engines.NOT_IN_FIREFOX.get(item.originalname)):
        pytest.skip(why)


@pytest.fixture(scope="session")
def playwright():
    if engines.PROGRAM is None:
        stop = pytest.fail if os.environ.get("BIDWHIST_NEEDS_BROWSER") else pytest.skip
        stop(f"Browser tests need {engines.NAME} on the PATH, and it is not installed.")
    with sync_playwright() as driver, pytest.MonkeyPatch.context() as patch:
        if engines.IN_FIREFOX:
            engines.suit_firefox(patch)
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    with engines.launch(playwright) as launched:
        yield launched


@pytest.fixture(scope="session")
def server():
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    return Server()


@pytest.fixture
def new_page(browser, server, transactional_db, client):
    """Opens a browser of its own, signed in if given a user. Any console error fails the test.

    A test that cuts the connection on purpose lists the words to overlook in `page.expected_errors`.
    """
    pages, errors = [], []
    server.open()

    def open_page(user=None, size=LAPTOP, host="localhost", **options):
        url = f"http://{host}:{server.port}"
        context = browser.new_context(base_url=url, viewport=size, **options)
        if not engines.IN_FIREFOX:
            context.add_init_script(engines.AS_SAFARI_15)
        if user:
            client.cookies.clear()
            client.force_login(user)
            context.add_cookies(
                [{"name": n, "value": c.value, "url": url} for n, c in client.cookies.items()]
            )
        page = context.new_page()
        page.expected_errors = []
        page.on("pageerror", lambda error: errors.append((page, str(error))))
        page.on("console", lambda line: line.type == "error" and errors.append((page, line.text)))
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    server.close()
    assert [text for page, text in errors if not any(words in text for words in page.expected_errors)] == []


@pytest.fixture
def page(new_page, owner):
    """The director's laptop."""
    return new_page(owner)

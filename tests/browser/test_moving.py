"""Downloading an event, bringing it in, and replacing its copy."""

from playwright.sync_api import expect

from tests.browser.test_every_page import faults_of
from tests.factories import BY
from tests.moving.events import signing_up
from tournament.day.arrivals import add_teams
from tournament.day.deleting_events import delete_event
from tournament.models import Event
from tournament.subjects.teams.signups import Signup


def test_an_event_is_downloaded_brought_in_and_replaced(page, settings, tmp_path):
    settings.HOME, file, event = tmp_path, tmp_path / "spring.bidwhist-event", signing_up()
    page.goto("/run/spring/setup/")
    page.get_by_role("link", name="Move this event").click()
    expect(page.get_by_label("Move sign-up with it")).to_be_checked()
    assert faults_of(page, "moving") == []
    file.write_bytes(
        page.request.post(
            page.url,
            form={"csrfmiddlewaretoken": page.locator("main [name=csrfmiddlewaretoken]").input_value()},
        ).body()
    )
    delete_event(event)

    def bring_in(button, said):
        page.goto("/")
        page.get_by_role("link", name="Bring in an event").click()
        page.get_by_label("The event's file").set_input_files(file)
        page.get_by_role("button", name="See what it holds").click()
        expect(page.locator("main")).to_contain_text(said)
        assert faults_of(page, button) == []
        page.get_by_role("button", name=button).click()
        expect(page.locator("main")).to_contain_text("Brought in")

    bring_in("Bring it in", "Players: 0 known, 2 new.")
    add_teams(Event.objects.get(), [Signup(2, "W" * 120)], by=BY)
    bring_in("Replace the copy here", "1 team: #2 WWW")
    assert [team.name for team in Event.objects.get().teams.all()] == ["Aces"]

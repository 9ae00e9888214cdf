"""Whole events by clicks and keys. The database is read only for what a director reads off the paper."""

import random

import pytest
from playwright.sync_api import expect

from scoring import GAMES, play_sheet, rules_for, score_sheet
from tests.browser.desk import expect_ready, press
from tests.browser.tools import PHONE, unfold
from tests.factories import PASSWORD, tables
from tests.files.saving import ROSTERS
from tests.printing.reading import pages_of, text_of
from tournament.models import Event


def click(page, name):
    page.get_by_role("link", name=name).or_(page.get_by_role("button", name=name)).first.click()


def make_a_login_and_a_marathon(page):
    page.locator("[name=username]").fill("Director")
    for box in page.locator("[type=password]").all():
        box.fill(PASSWORD)
    click(page, "Make my login")
    click(page, "New event")
    page.get_by_label("Name of the event").fill("Winter Marathon")
    page.keyboard.press("Enter")


def bring_in_the_teams(page, pasted):
    click(page, "Add teams")
    click(page, "Import or paste a list")
    page.get_by_label("Or paste the list").fill(pasted)
    click(page, "Preview the teams")
    click(page, f"Add {len(pasted.splitlines())} teams")
    click(page, "Check in all")
    click(page, "Today")


def draw(page, level):
    click(page, f"Draw the {level}")
    page.get_by_role("button", name="Draw round").click()
    expect(page.get_by_role("heading", name="Round 1 is ready to play")).to_be_visible()
    click(page, "Today")


def go_to_the_desk(page):
    click(page, "Enter sheets at the desk")
    page.wait_for_selector("#desk[data-ready]")


def post(page, level):
    click(page, "Go on to the next step")
    click(page, "Check and post the standings")
    click(page, f"Post the {level}")
    expect(page.get_by_text(f"The {level} is posted.")).to_be_visible()


@pytest.mark.whole_event
def test_a_small_marathon_from_the_first_page_to_the_champion(new_page):
    page, player = new_page(), new_page(size=PHONE, host="hall.test")
    page.goto("/")
    make_a_login_and_a_marathon(page)
    bring_in_the_teams(page, (ROSTERS / "pasted.txt").read_text(encoding="utf-8").strip())
    event = Event.objects.get()

    draw(page, "First set")
    paper = page.request.get(page.get_by_role("link", name="Print round 1").get_attribute("href"))
    assert str(tables(event)[0].number) in text_of(*pages_of(paper.body()))
    go_to_the_desk(page)
    scores = {1: 28, 2: 20, 3: 16, 4: 14, 5: 12, 6: 10}  # what each team scores all day
    for match in tables(event):
        press(page, f"{match.number}\n{scores[match.team_a.number]}\t{scores[match.team_b.number]}.\n")
        expect_ready(page, f"Round {match.round.number}, table {match.table}")
    player.goto("/e/winter-marathon/")
    expect(player.get_by_text("Scores are posted when the First set is over")).to_be_visible()
    post(page, "First set")
    expect(player.get_by_role("row").nth(1)).to_contain_text("#1 Loretta Banks & Curtis Banks")

    draw(page, "Final four")
    go_to_the_desk(page)
    for match in tables(event):
        press(page, f"{match.number}\n17\t6.\n")
        expect_ready(page, f"table {match.table}")
    click(page, "Standings")
    expect(page.get_by_role("heading", name="Teams are tied for the title")).to_be_visible()
    runner_up, champion = (match.team_a for match in tables(event))
    page.get_by_label("Place 1").select_option(str(champion.number))
    page.get_by_label("Place 2").select_option(str(runner_up.number))
    click(page, "See who is champion")
    expect(page.get_by_text(f"Becomes champion: {champion}.")).to_be_visible()
    click(page, "Settle the tie and post")
    expect(page.get_by_text(f"The champion is {champion}.")).to_be_visible()
    expect(player.locator(".champion")).to_contain_text(champion.name)


def keys_for(entry, rules):
    if not entry.hands:
        return f"{entry.total_a}\t{entry.total_b}"
    rows = [
        [getattr(hand, field.key) or hand.books * (field.key == "result") for field in rules.fields]
        for hand in entry.hands
    ]
    return "\t".join(cell for row in rows for cell in row)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_runs_from_the_new_event_form_to_a_champion(page, game):
    page.goto("/new/")
    page.get_by_label("Name of the event").fill("Club night")
    page.get_by_label("Kind of event").select_option(label="A knockout")
    expect(page.get_by_label("Level 1: Name")).to_have_value("Knockout")
    unfold(page, "Game and house rules")
    page.get_by_label("Game", exact=True).select_option(game)
    expect(page.get_by_text(GAMES[game].summary)).to_be_visible()
    for rule in GAMES[game].house_rules:
        expect(page.get_by_text(rule.label, exact=True)).to_be_visible(
            visible=rule.key not in rules_for(game).idle
        )
    click(page, "Make the event")
    bring_in_the_teams(page, "Ann & Bo\nCy & Di")
    event = Event.objects.get(game=game, name="Club night")
    draw(page, "Knockout")

    sheets = (play_sheet(event.rules, random.Random(seed)) for seed in range(99))
    entry = next(
        e for e in sheets if not (e.time_called or e.winner or any(h.tech or h.tiebreak for h in e.hands))
    )
    score, (match,) = score_sheet(entry, event.rules), tables(event)
    go_to_the_desk(page)
    to_bids = "=" * (len(event.rules.game.depths) > 1)
    press(page, f"{match.number}\n{to_bids}{keys_for(entry, event.rules)}.\n")
    expect_ready(page, f"{max(score.points_a, score.points_b)} to {min(score.points_a, score.points_b)}")
    post(page, "Knockout")
    expect(page.get_by_text(f"The champion is {match.teams[score.winner == 'B']}.")).to_be_visible()

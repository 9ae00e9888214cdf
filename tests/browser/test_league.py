"""A made-up league of six weeks, through its pages alone, from the flyer to the champions.

The expected tables are added up here, from the sheets as the desk shows them, with none of the program's code.
"""

import csv
import re
from collections import Counter, defaultdict

from playwright.sync_api import expect

from tests.browser.desk import expect_ready, press
from tests.browser.test_every_page import faults_of
from tests.browser.tools import PHONE, unfold
from tests.printing.reading import pages_of, text_of

PLACE_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)


def click(page, name):
    main = page.get_by_role("main")
    target = main.get_by_role("button", name=name).or_(main.get_by_role("link", name=name))
    with page.expect_navigation():
        target.first.click()


def tab(page, name):
    with page.expect_navigation():
        page.get_by_role("banner").get_by_role("link", name=name, exact=True).click()


def draw(page, button):
    tab(page, "Draw")
    unfold(page, "Repeat a draw")
    page.get_by_label("Seed", exact=True).fill("7")
    click(page, button)


def open_sheet(page, number):
    """Each side's entrants, as (number, players): one team, or a mixer's two players."""
    press(page, f"{number}\n")
    page.wait_for_selector(f"form[data-number='{number}']")
    return [
        [
            (entrant, tuple(re.findall(r"[A-Z][a-z]+", names.title())))
            for entrant, names in re.findall(r"#(\d+)([^#]+)", side)
        ]
        for side in page.locator(".sides > div").all_inner_texts()
    ]


def play(page, order, most=None):
    """Enters the sheets that are out. The side whose player is earliest in `order` wins, and the first by most."""
    order, sheets = order.split(), {}
    tab(page, "Desk")
    page.wait_for_selector("#desk[data-ready]")
    for number in page.locator(".tiles a.missing").evaluate_all("all => all.map((a) => a.dataset.sheet)")[
        :most
    ]:
        sides = open_sheet(page, number)
        a, b = (
            min(order.index(name) if name in order else 99 for _, names in side for name in names)
            for side in sides
        )
        won = 12 if 0 in (a, b) else 9
        points = (won, 4) if a < b else (4, won)
        press(page, f"{points[0]}\t{points[1]}.\n")
        expect_ready(page, "Saved.")
        sheets[number] = (sides, points)
    return sheets


def post(page):
    tab(page, "Standings")
    click(page, "Post the")


def next_week(page, way=None):
    click(page, "Next week's event")
    if way:
        click(page, way)
    click(page, "Make the event")


def check_in(page, *numbers):
    for number in numbers:
        page.get_by_role("button", name=re.compile(f"^Check in .* {number}$")).click()
        expect(page.locator(f"button[name=undo][value='{number}']")).to_be_visible()


def change_partners(page, **numbers):
    click(page, "Change partners")
    assert faults_of(page, "changing partners") == []
    for name, number in numbers.items():
        page.get_by_label(name, exact=True).fill(str(number))
    click(page, "Save the partners")


def replace(page, leaving, joining):
    tab(page, "Teams")
    click(page, leaving)
    page.get_by_role("radio", name=leaving).check()
    page.get_by_label("Who takes the seat?").fill(joining)
    page.keyboard.press("Escape")
    click(page, "Replace the player")


def by_hand(weeks, holders):
    """A point for coming, and the best four weeks. `holders` gives the rows that an entrant's players count for."""
    earned, figures = defaultdict(list), defaultdict(Counter)
    for sheets in weeks:
        wins, points, at_the_end, came = Counter(), Counter(), {}, set()
        for sides, scores in sheets.values():
            for side, score in zip(sides, scores, strict=True):
                for entrant, names in side:
                    wins[entrant] += score == max(scores)
                    points[entrant] += score
                    at_the_end[entrant] = holders(names)
                    for row in holders(names):
                        came.add(row)
                        figures[row].update(
                            {"wins" if score == max(scores) else "losses": 1, "points": score}
                        )
        week = dict.fromkeys(came, 1)
        for entrant, rows in at_the_end.items():
            ahead = sum((wins[each], points[each]) > (wins[entrant], points[entrant]) for each in wins)
            week |= dict.fromkeys(rows, 1 + PLACE_POINTS[ahead])
        for row, worth in week.items():
            earned[row].append(worth)
    merit = {
        row: (sum(sorted(earned[row])[-4:]), each["wins"], each["points"]) for row, each in figures.items()
    }
    table = []
    for row, each in figures.items():
        place = 1 + sum(other > merit[row] for other in merit.values())
        table.append(
            [place, row, merit[row][0], len(earned[row]), each["wins"], each["losses"], each["points"]]
        )
    return [[str(cell) for cell in row] for row in sorted(table)]


def as_a_pair(names):
    return [" & ".join(sorted(names))] if len(names) == 2 else []


def printed(page, link):
    return text_of(
        *pages_of(page.request.get(page.get_by_role("link", name=link).get_attribute("href")).body())
    )


def rows_of(page):
    rows = page.locator("table").first.locator("tbody tr")
    return rows.evaluate_all("all => all.map((row) => [...row.cells].map((cell) => cell.innerText.trim()))")


def test_six_weeks_from_the_flyer_to_the_champions(page, new_page):
    page.goto("/")
    click(page, "Seasons")
    page.get_by_label("The season's name").fill("Wednesdays")
    page.get_by_label("Points for playing").fill("1")
    page.get_by_label("Best events that count").fill("4")
    click(page, "Make the season")
    click(page, "Make its first event")
    page.get_by_label("Name of the event").fill("Week 1")
    page.get_by_label("Date", exact=True).fill("2099-01-07")
    page.get_by_label("Kind of event").select_option(label="A club night")
    expect(page.get_by_label("Level 1: Name")).to_have_value("Club night")
    unfold(page, "Time, place", "Levels and rounds")
    page.get_by_label("Venue").fill("The Lodge")
    page.get_by_label("Open sign-up by phone").check()
    page.get_by_label("Level 1: Rounds").fill("3")
    page.get_by_label("Level 1: Draw").select_option("round_robin")
    click(page, "Make the event")

    click(page, "When and where")
    flyer = printed(page, "Print the flyer")
    assert "Wednesday, January 7, 2099" in flyer and "The Lodge" in flyer
    phone = new_page(size=PHONE)
    for name, partner in [("Ann", "Bo"), ("Cy", "Di"), ("Gus", ""), ("Ed", "Flo"), ("Hal", "")]:
        phone.goto("/e/week-1/signup/")
        phone.get_by_label("Your name").fill(name)
        phone.get_by_label("Your partner's name").fill(partner)
        phone.get_by_label("I need a partner").set_checked(not partner)
        click(phone, "Send my sign-up")
    tab(page, "Teams")
    click(page, "Sign-up by phone")
    click(page, "Accept all that fit")
    click(page, "Accept this pair")
    draw(page, "Seat all 4 teams")
    weeks = [play(page, "Ann Cy Ed Gus")]
    post(page)

    next_week(page)  # 2: two trade partners
    change_partners(page, Bo=2, Di=1)
    draw(page, "Seat all 4 teams")
    weeks.append(play(page, "Ann Cy Gus Ed"))
    post(page)

    next_week(page)  # 3: they trade back, and Hal goes home after a round
    change_partners(page, Bo=1, Di=2)
    draw(page, "Seat all 4 teams")
    weeks.append(play(page, "Gus Ann Ed Cy", most=2))
    replace(page, "Hal", "Sam")
    weeks[-1] |= play(page, "Gus Ann Ed Cy")
    post(page)

    next_week(page, "Make it a mixer")  # 4
    draw(page, "Seat all 8 players")
    weeks.append(play(page, "Flo Di Hal Bo Ann Cy Ed Gus"))
    post(page)

    next_week(page, "Go back to the partners of Week 3")  # 5: Ed and Flo are away, and Sam brings a newcomer
    page.get_by_label("Player 1").fill("SAM")
    page.get_by_label("Player 2").fill("Zoe")
    page.keyboard.press("Escape")
    click(page, "Add the team")
    check_in(page, 1, 2, 4, 5)
    draw(page, "Draw without the unchecked teams")
    weeks.append(play(page, "Cy Zoe Ann Gus"))
    post(page)

    click(page, "The season")  # week 2's top table was written down the wrong way around
    click(page, "Week 2")
    tab(page, "Desk")
    page.wait_for_selector("#desk[data-ready]")
    number = next(key for key, (sides, _) in weeks[1].items() if {side[0][0] for side in sides} == {"1", "2"})
    sides, points = open_sheet(page, number), weeks[1][number][1][::-1]
    weeks[1][number] = (sides, points)
    page.get_by_label("A's points", exact=True).fill(str(points[0]))
    page.get_by_label("B's points", exact=True).fill(str(points[1]))
    page.get_by_label("Reason").fill("The wrong way around")
    press(page, "\n")
    page.get_by_role("button", name="Save and post again").click()
    expect_ready(page, "The champion is #2 Cy & Bo")

    tab(page, "Today")  # a practice night, which leaves no mark on the table
    click(page, "The season")
    click(page, "Next week's event")
    page.get_by_label("Name of the event").fill("Practice")
    page.get_by_label("Date").fill("2099-02-07")
    page.get_by_label("Season").select_option("")
    click(page, "Make the event")
    check_in(page, 1, 2)
    draw(page, "Draw without the unchecked teams")
    assert play(page, "Cy Ann")
    post(page)

    page.goto("/seasons/wednesdays/")
    next_week(page)  # 6: Ed and Flo are back
    expect(page.get_by_text("Week 6 is made for Wednesday, February 11, 2099")).to_be_visible()
    check_in(page, 1, 2, 3, 4)
    draw(page, "Draw without the unchecked teams")
    weeks.append(play(page, "Ann Ed Cy Gus"))
    post(page)

    players, teams = by_hand(weeks, list), by_hand(weeks, as_a_pair)
    assert [row[1:3] for row in teams[:2]] == [["Ann & Bo", "38"], ["Cy & Di", "33"]]
    reader = new_page()
    for by, expected in (("players", players), ("teams", teams)):
        reader.goto(f"/s/wednesdays/?by={by}")
        assert [row[:7] for row in rows_of(reader)] == expected
        saved = reader.request.get(f"/s/wednesdays/table.csv?by={by}").body().decode("utf-8-sig")
        rows = list(csv.reader(saved.splitlines()))[1:]
        assert [[*row[:2], row[7], *row[2:6]] for row in rows] == expected
        paper = printed(reader, "Print the table")
        assert all(" ".join(row) in paper for row in expected)
    page.goto("/players/")
    assert len(rows_of(page)) == len(players) == 10
    click(page, "Hal")
    assert [row[2] for row in rows_of(page)].count("Replaced") == 1

    page.goto("/seasons/wednesdays/")
    click(page, "Seed a play-off")
    page.get_by_label("How many").fill("2")
    click(page, "See who is in")
    expect(page.locator(".seeds li")).to_have_text(["Ann & Bo", "Cy & Di"])
    expect(page.get_by_label("Date")).to_have_value("2099-02-18")
    click(page, "Make the play-off")
    draw(page, "Seat all 2 teams")
    play(page, "Cy Ann")
    post(page)
    expect(page.locator("#next-event")).to_have_count(0)
    phone.goto("/s/wednesdays/")
    expect(phone.locator(".leader")).to_contain_text("The season's champions")
    expect(phone.locator(".leader .big")).to_have_text("Cy & Di")
    reader.goto("/s/wednesdays/")
    assert [row[:7] for row in rows_of(reader)] == players

from datetime import timedelta

import pytest

from tournament.formats import FORMATS
from tournament.subjects.events.plans import check_levels
from tournament.subjects.floor.choosing import Hall, choices


def offered(teams, tables, hours, minutes=15):
    return {each.offer.title: each for each in choices(Hall(teams, tables, timedelta(hours=hours), minutes))}


def figures(choice):
    return choice.rounds, choice.sure_games, choice.tables, choice.takes // timedelta(minutes=1)


@pytest.mark.parametrize(
    ("teams", "title", "rounds_sure_tables_minutes"),
    [
        (20, "At random", (9, 9, 10, 175)),
        (13, "At random", (9, 8, 6, 175)),
        (6, "At random", (5, 5, 3, 95)),
        (14, "Moving", (7, 7, 7, 135)),
        (9, "Round robin", (9, 8, 4, 175)),
        (16, "Knockout", (4, 1, 8, 75)),
        (11, "Knockout", (4, 1, 4, 75)),
        (8, "Knockout, best of 3", (9, 2, 4, 175)),
        (8, "Double knockout", (7, 2, 4, 135)),
        (20, "Moving, then a knockout of 8", (8, 5, 10, 170)),
        (12, "The Marathon", (7, 4, 6, 165)),
        (11, "Mixer, for 22 players", (9, 8, 5, 175)),
    ],
)
def test_three_hours_hold_so_many_rounds(teams, title, rounds_sure_tables_minutes):
    choice = offered(teams, 10, 3)[title]
    assert (figures(choice), choice.troubles) == (rounds_sure_tables_minutes, [])


def test_what_does_not_fit_says_why():
    assert offered(20, 8, 3)["Round robin"].troubles == [
        "Needs 10 tables.",
        "Takes 3 hours 15 minutes too long.",
    ]


def test_with_few_tables_a_line_still_fits():
    [fits] = [each for each in offered(9, 3, 3).values() if not each.troubles]
    assert (fits.offer.title, fits.plan.house_rules["tables"], fits.plan.levels[0].round_count) == (
        "Rise and fly",
        "3",
        None,
    )


def test_every_format_but_the_pools_is_offered():
    played = {level.format for each in offered(16, 8, 3).values() for level in each.plan.levels}
    assert played == FORMATS.keys() - {"pools"}


@pytest.mark.parametrize("teams", [*range(2, 20), 33, 70, 1024])
def test_every_choice_is_a_plan_that_can_be_made(teams):
    for hours in (0.25, 24):
        for choice in offered(teams, 2, hours, minutes=5).values():
            check_levels(choice.plan.levels)
            assert 0 <= choice.sure_games <= choice.rounds


def test_the_page_gives_the_finishing_time_and_keeps_what_was_typed(director):
    asked = {"teams": "16", "tables": "", "hours": "2.5", "starts": "18:30", "minutes": "20"}
    page = director.get("/new/format/", asked)
    [knockout] = [row for row in page.context["fitting"] if row["choice"].offer.title == "Knockout"]
    assert (f"{knockout['ends']:%H:%M}", knockout["takes"]) == ("20:05", "1 hour 35 minutes")
    assert "8:05 PM" in page.text
    form = director.get(knockout["link"]).context
    assert (form["rules"]["minutes"].value(), form["levels"].forms[0]["format"].value()) == ("20", "knockout")

    page = director.get("/new/format/", asked | {"teams": "1"})
    assert list(page.context["form"].errors) == ["teams"]
    assert 'value="2.5"' in page.text


@pytest.mark.parametrize(
    ("teams", "cuts"),
    [
        (17, "sweet 16, then the elite 8, then the final four"),
        (16, "elite 8, then the final four"),
        (8, "final four"),
    ],
)
def test_the_marathon_names_only_the_cuts_that_this_field_has(teams, cuts):
    assert offered(teams, 10, 5)["The Marathon"].offer.summary == f"A first set, then the {cuts}."

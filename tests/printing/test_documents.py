"""What holds for every printout."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring import GAMES, Entry
from tests.factories import drawn_event, finish, make_event, save, tables
from tests.printing.reading import (
    HARD_NAMES,
    bare,
    give_hard_names,
    layout_faults,
    letters_of,
    printed,
    text_of,
)
from tournament.base.errors import Refused
from tournament.printing.documents import render
from tournament.subjects.events.rules_in_play import house_rules_in_words

pytestmark = pytest.mark.django_db
OF_A_LEVEL = ["sheets", "slips", "seating", "standings", "round-one"]
OF_THE_DAY = [*OF_A_LEVEL, "blank-sheets", "bracket", "poster", "rules"]


@pytest.mark.parametrize(("paper", "width", "large"), [("letter", 612, False), ("a4", 595, True)])
def test_hard_names_read_exactly_and_stay_clear_of_all_else(paper, width, large):
    event = finish(make_event(8, "First:all:1", "Final four:4:1"))
    give_hard_names(event)
    event.name, event.paper = HARD_NAMES[3] + " <&>", paper
    for what in [*OF_A_LEVEL, "bracket"]:
        pages = printed(event, what, event.levels.first(), large=large)
        letters = bare(letters_of(*pages))
        assert [name for name in [*HARD_NAMES, event.name] if bare(name) not in letters] == []
        assert [(what, fault) for page in pages for fault in layout_faults(page)] == []
        assert {round(min(page.width, page.height)) for page in pages} == {width}


@pytest.mark.parametrize("what", ["sheets", "slips", "standings", "seating"])
def test_large_print_is_larger(what):
    event = drawn_event(4)
    ordinary, large = (
        max(
            word["height"]
            for word in printed(event, what, large=large)[0].extract_words()
            if word["text"] == "North"
        )
        for large in (False, True)
    )
    assert large >= 1.35 * ordinary


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_one_readable_page_with_every_rule(game):
    event = make_event(game=game, minutes="25")
    (page,) = printed(event, "rules")
    text, rules = text_of(page), event.rules
    assert "Minutes in a round: 25" in text
    assert all(f"{label}: {sentence}" in text for label, sentence in house_rules_in_words(event))
    assert all(sentence in text for _, sentences in rules.sections for sentence in sentences)
    assert all(tech.name in text for tech in rules.techs)
    assert min(char["size"] for char in page.chars) >= 8
    assert layout_faults(page) == []


def test_the_rules_say_how_this_events_title_is_won_and_nothing_of_levels_that_it_lacks():
    assert "final four" not in text_of(*printed(make_event(0, "Club night:all:4"), "rules"))
    carried = text_of(*printed(make_event(carry_over="yes"), "rules"))
    assert "with the wins and points carried into it" in carried and "the table winner" not in carried


@pytest.mark.parametrize("what", ["bracket", "rules"])
def test_a_final_four_says_when_a_championship_round_follows(what):
    for final, count in (("championship", 1), ("points", 0)):
        text = text_of(*printed(make_event(20, final=final), what))
        assert text.count("1 round, then a championship round") == text.count("then a championship") == count


def test_the_bracket_counts_a_championship_round_that_a_forfeit_brought():
    event = drawn_event(4, "Final four:all:1")
    save(tables(event)[0], Entry(forfeit="A"))
    assert "then a championship round" in text_of(*printed(finish(event), "bracket"))


@pytest.mark.parametrize("what", OF_THE_DAY)
def test_before_the_draw_only_what_needs_one_is_refused(what):
    event = make_event(4)
    if what in OF_A_LEVEL:
        with pytest.raises(Refused, match=r"First set has no draw yet\. Draw it first"):
            render(event, what)
    else:
        assert "Test Marathon" in text_of(printed(event, what)[0])


def test_queries_do_not_grow_with_the_field():
    def queries(event, what):
        with CaptureQueriesContext(connection) as asked:
            render(event, what)
        return len(asked)

    few, many = drawn_event(18), drawn_event(50)
    assert {what: queries(few, what) for what in OF_THE_DAY} == {
        what: queries(many, what) for what in OF_THE_DAY
    }

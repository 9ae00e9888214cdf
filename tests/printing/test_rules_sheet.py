"""The rules sheet follows the event's levels, and holds the club's own words."""

import pytest

from tests.factories import BY, make_event
from tests.printing.reading import layout_faults, printed, text_of
from tournament.base import limits
from tournament.formats import FORMATS
from tournament.subjects.events.actions import change_club_words
from tournament.subjects.events.ready_made import READY_MADE

pytestmark = pytest.mark.django_db

OWN_RULES = {
    "best_of": "A knockout match:",
    "second_final": "A double knockout's final:",
    "max_run": "Longest run at",
}


FIRST_LEVELS = {start.plan.levels[0].format: start.plan.levels[0] for start in READY_MADE.values()}


@pytest.mark.parametrize("level", [level for level in FIRST_LEVELS.values() if level.format], ids=str)
def test_it_says_how_a_format_is_played_and_ranked_and_has_only_that_format_s_rules(level):
    event = make_event(8, f"Cup:all:{level.round_count or 'all'}:{level.format}", rank_by="points,wins")
    text, played_as = text_of(*printed(event, "rules")), FORMATS[level.format]
    assert played_as.summary[:40] in text
    assert (played_as.ranking or "rank by points, then rounds won") in text
    assert {key for key in OWN_RULES if OWN_RULES[key] in text} == OWN_RULES.keys() & played_as.house_rules


@pytest.mark.parametrize(
    ("words", "large", "most_pages"),
    [
        ("No <b>talking</b> & no phones.\nCafé opens at 2.", False, 1),
        (" ".join(f"w{n}" for n in range(1000, 1830)), False, 2),
        (" ".join(f"w{n}" for n in range(1000, 1830)), True, 5),
        ("x" * limits.CLUB_WORDS_LENGTH, False, 2),
    ],
    ids=["short", "longest", "large print", "one word"],
)
def test_the_club_s_words_are_all_there_and_fit(words, large, most_pages):
    event = make_event(0, "N" * limits.NAME_LENGTH + ":all:4", game="bid_whist")
    change_club_words(event, words, by=BY)
    pages = printed(event, "rules", large=large)
    text = "".join(map(text_of, pages))
    assert all(word[:20] in text for word in words.split()) and text.count("x") >= words.count("x")
    assert len(pages) <= most_pages and [fault for page in pages for fault in layout_faults(page)] == []

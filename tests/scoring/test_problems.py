"""A problem is data, and a sentence knows where it names a side."""

import random
import re

import pytest

from scoring import GAMES, Entry, Hand, rules_for, score_sheet
from scoring.text.sides import WHO, naming, say
from tests.scoring.writing import hand, problem, totals

NUMBERS = {"A": "#3", "B": "#8"}


def test_a_problem_has_its_code_hand_and_side():
    found = problem("A 4u m", hand("B 5d m", points_b="6"))
    assert (found.code, found.hand, found.side, found.field) == ("points-differ", 2, "B", "points_b")
    assert found.message == f"Hand 2: {found.reason}"
    [missing] = totals(12, "").problems
    assert (missing.code, missing.hand, missing.side) == ("total-missing", None, "B")


def test_a_side_is_named_wherever_it_stands_in_a_sentence():
    found = problem("B 4 13 2", game="classic")
    assert (found.code, found.side) == ("honors-without-books", "A")
    assert naming(found.message, NUMBERS).startswith("Hand 1: #3 has 2 honors but no book.")


def test_the_word_a_and_what_a_user_wrote_are_left_alone():
    assert naming(say("A Boston: 13 to {}", WHO["A"]), NUMBERS) == "A Boston: 13 to #3"
    found = problem(Hand(books_a="{B} A {0}"), game="american")
    assert (
        naming(found.reason, NUMBERS) == '#3\'s books must be a whole number from 0 to 13, not "{B} A {0}".'
    )


@pytest.mark.parametrize("game", [key for key, game in GAMES.items() if "hands" in game.depths])
def test_no_side_is_left_as_a_letter_in_what_a_phone_shows(game):
    rules, rng = rules_for(game), random.Random(1)
    said = {field.label for field in rules.fields}
    for _ in range(150):
        hands = [Hand(**{f.key: rng.choice(f.choices)[0] for f in rules.fields}) for _ in range(3)]
        tech = {"tech": rng.choice(rules.techs).key, "tech_by": rng.choice("AB")}
        hands[0] = hands[0].with_cells(rng.choice([{}, {}, tech, {"points_a": "9"}]))
        score = score_sheet(Entry(tuple(hands), time_called=True, total_a="1", winner="A"), rules)
        said |= {each.message for each in score.problems} | {award.words for award in score.hands}
        said.add(rules.state_of_play(score.hands))
    an_article = r"(?:^|(?<=[.:] ))A (?=made|set|side|hand|Boston)"
    named = [re.sub(an_article, "", naming(words, NUMBERS)) for words in said]
    assert [words for words in named if re.search(r"\b[AB]\b", words)] == []
    assert any("#8" in words or "#3" in words for words in named)

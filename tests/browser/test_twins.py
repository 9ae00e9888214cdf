"""What both Python and JavaScript work out, each against one table."""

import pytest

from scoring import Hand, rules_for
from scoring.rules.search import VOCABULARY, hits, stems_of, terms_of
from scoring.sheets.ruled import numbered_hands
from tournament.subjects.phones.drafts import rows_up_to
from tournament.subjects.teams.search import team_matches

# The game, which rows are redeals, and what each row is called.
HAND_NAMES = [
    ("detroit", [], []),
    ("detroit", [False, False], ["1", "2"]),
    ("detroit", [True, False, True, True, False], ["Redeal", "1", "Redeal", "Redeal", "2"]),
    ("detroit", [False] * 6, ["1", "2", "3", "4", "5", "6"]),
    ("dutch", [False, True, False], ["1 Trump turned", "Redeal", "2 No trump"]),
]
# The rows in use on a phone, and those that the sheet then has.
ROWS = [
    ([], []),
    (["time", "totals"], []),
    (["3"], ["1", "2", "3"]),
    (["T2", "1", "time"], ["1", "T1", "T2"]),
    (["10", "9"], [str(number) for number in range(1, 11)]),
]
# What is typed, and whether it finds team 7.
TEAM = "Đặng & Łukasz Renée O’Neal & Bo Straße-Ray Club 12"
TEAM_SEARCHES = [
    ("", True),
    ("7", True),
    ("#7", True),
    ("12", True),
    ("1", False),
    ("77", False),
    ("DANG luk", True),
    ("o'neal renee", True),
    ("oneal", True),
    ("strasse-ray", True),
    ("renee smith", False),
]
# What is typed, a rule's text, and how many of the words are found in it.
RULE_SEARCHES = [
    ("", "A renege", 0),
    ("she reneged", "Renege, proven", 1),
    ("revoke", "Renege, proven", 1),
    ("talki", "Talking across the board", 1),
    ("LOOKED at the widow", "Kitty reopened: looked, peeked", 2),
    ("tricks, trick", "Books stacked", 1),
    ("dealing", "The same dealer deals again", 1),
    ("constructor", "Deck not cut", 0),
    ("ing", "Talking", 0),
]


@pytest.fixture
def in_the_browser(new_page):
    page = new_page()
    page.goto("/welcome/")

    def call(module, function, cases):
        script = """async ([module, name, cases]) => {
          const found = (await import(`/static/${module}.js`))[name];
          return cases.map((given) => found(...given));
        }"""
        return page.evaluate(script, [module, function, [list(given) for given in cases]])

    return call


def test_hands_are_numbered_alike(in_the_browser):
    right = [names for *_, names in HAND_NAMES]
    sheets = [
        ([Hand(tech="misdeal" * each) for each in redealt], rules_for(game))
        for game, redealt, _ in HAND_NAMES
    ]
    assert [[name for *_, name in numbered_hands(*sheet)] for sheet in sheets] == right
    cases = [(redealt, list(rules_for(game).row_labels)) for game, redealt, _ in HAND_NAMES]
    assert in_the_browser("numbering", "handNames", cases) == right


def test_a_phones_rows_are_listed_alike(in_the_browser):
    right = [rows for _, rows in ROWS]
    assert [rows_up_to(used) for used, _ in ROWS] == right
    assert in_the_browser("numbering", "rowsUpTo", [(used,) for used, _ in ROWS]) == right


def test_teams_are_found_alike(in_the_browser):
    cases, right = [(typed, 7, TEAM) for typed, _ in TEAM_SEARCHES], [found for _, found in TEAM_SEARCHES]
    assert [team_matches(*case) for case in cases] == right
    assert in_the_browser("search", "teamMatches", cases) == right


def test_rules_are_found_alike(in_the_browser):
    right = [count for *_, count in RULE_SEARCHES]
    assert [hits(stems_of(typed), terms_of(text)) for typed, text, _ in RULE_SEARCHES] == right
    vocabulary = {"small": list(VOCABULARY["small"]), "same": VOCABULARY["same"]}
    stems = in_the_browser("search", "stemsOf", [(typed, vocabulary) for typed, *_ in RULE_SEARCHES])
    terms = [list(terms_of(text)) for _, text, _ in RULE_SEARCHES]
    assert in_the_browser("search", "hits", zip(stems, terms, strict=True)) == right

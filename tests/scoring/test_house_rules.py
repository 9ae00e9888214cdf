import pytest

from scoring import GAMES, TOURNAMENT_RULES, RuleError, rules_for
from tests.scoring.writing import rules

#: Settings under which each single choice is allowed, and applies.
ROOM = {"bid_whist": {"kitty": "4", "game": "7"}, "palace": {"bostons": "yes"}, "classic": {"bostons": "yes"}}


def test_the_defaults_are_the_marathons():
    book = rules()
    assert (book.minutes, book.hands, book.rows, book.tiebreaks, book.final) == (15, 4, 4, (), "points")
    assert (book.carry_over, book.bye_points, book.skip_levels, book.training) == (False, None, True, False)
    assert [field.key for field in book.fields] == ["bidder", "bid", "result"]


def test_settings_are_tidied_and_typed():
    book = rules(tiebreaks="Head-to-head, bostons", bye_points="0", carry_over="YES", hands="06")
    assert (book.tiebreaks, book.bye_points, book.carry_over) == (("head_to_head", "bostons"), 0, True)
    assert book.settings["hands"] == "6"
    assert "if all of them met), then more Bostons" in dict(book.in_words())["Still tied"]


@pytest.mark.parametrize(
    ("game", "settings", "cure"),
    [
        ("poker", {}, "Choose detroit"),
        ("detroit", {"jester": "yes"}, "It has: hands"),
        ("detroit", {"set_scoring": "both"}, "defenders or minus"),
        ("detroit", {"hands": "0"}, "from 1 to 24"),
        ("detroit", {"hands": ""}, "from 1 to 24"),
        ("detroit", {"minutes": "9" * 5000}, "from 1 to 600"),
        ("detroit", {"tiebreaks": "bostons,luck"}, "points_against"),
        ("detroit", {"bye_points": "many"}, "average"),
    ],
)
def test_a_wrong_setting_names_the_cure(game, settings, cure):
    with pytest.raises(RuleError, match=cure):
        rules_for(game, settings)


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_is_kept_and_said_in_its_own_words(game):
    assert rules_for(game, rules(game).settings).settings == rules(game).settings
    for rule in (*GAMES[game].house_rules, *TOURNAMENT_RULES):
        for value, words in rule.choices:
            if (rule.key, value) == ("rank_by", "bostons") and not rules_for(
                game, ROOM.get(game)
            ).game.has_bostons:
                continue
            book = rules_for(game, ROOM.get(game, {}) | {rule.key: value})
            assert book.settings[rule.key] == value
            assert words in dict(book.in_words())[rule.label]


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_of_a_field_can_be_read(game):
    book = rules(game)
    assert len(book.row_labels) == book.rows and book.sections
    for field in book.fields:
        values = [value for value, _ in field.choices]
        assert [book.read_cell(field, value) for value in values] == values

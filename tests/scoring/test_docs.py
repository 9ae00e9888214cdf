from pathlib import Path

import pytest

from scoring import GAMES, TOURNAMENT_RULES, rules_for

PAGE = (Path(__file__).parents[2] / "docs" / "games.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_has_every_key_and_default(game):
    for rule in (*GAMES[game].house_rules, *TOURNAMENT_RULES):
        assert f"| `{rule.key}` | {f'`{rule.default}`' if rule.default else 'empty'} |" in PAGE
    for key in (game, *(tech.key for tech in rules_for(game, {}).techs)):
        assert f"`{key}`" in PAGE

"""The rule book in plain Python: it scores and checks a sheet, and knows no database."""

from scoring.games import GAMES, rules_for
from scoring.hands.entries import Entry, Hand
from scoring.hands.results import Award, Score
from scoring.rules.fields import Field
from scoring.rules.house_rules import TOURNAMENT_RULES, HouseRule
from scoring.rules.rule_book import Game, Preset, Rules
from scoring.rules.techs import Tech
from scoring.sheets.samples import play_sheet
from scoring.sheets.scorer import score_sheet
from scoring.text.problems import Clash, Problem, RuleError
from scoring.text.sides import Side

__all__ = [
    "GAMES",
    "TOURNAMENT_RULES",
    "Award",
    "Clash",
    "Entry",
    "Field",
    "Game",
    "Hand",
    "HouseRule",
    "Preset",
    "Problem",
    "RuleError",
    "Rules",
    "Score",
    "Side",
    "Tech",
    "play_sheet",
    "rules_for",
    "score_sheet",
]

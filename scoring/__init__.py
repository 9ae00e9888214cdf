"""The rule book in plain Python: it scores and checks a sheet, and knows no database."""

from scoring.cells import RuleError, Side
from scoring.entries import Entry, Hand
from scoring.games import GAMES, rules_for
from scoring.house_rules import TOURNAMENT_RULES, HouseRule
from scoring.results import Award, Problem, Score
from scoring.rules import Field, Game, Rules
from scoring.samples import play_sheet
from scoring.sheets import score_sheet
from scoring.techs import Tech

__all__ = [
    "GAMES",
    "TOURNAMENT_RULES",
    "Award",
    "Entry",
    "Field",
    "Game",
    "Hand",
    "HouseRule",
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

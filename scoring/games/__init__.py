"""The games. A new one is a file in this folder and a line in `_RULE_BOOKS`."""

from collections.abc import Mapping
from functools import lru_cache

from scoring.games.american import American
from scoring.games.any_club import AnyClub
from scoring.games.bridge_whist import BridgeWhist
from scoring.games.classic import Classic
from scoring.games.detroit import Detroit
from scoring.games.dutch import Dutch
from scoring.games.norwegian import Norwegian
from scoring.games.open import AnyGame
from scoring.games.palace import Palace
from scoring.rules.rule_book import Rules
from scoring.text.cells import one_of, plain, quoted
from scoring.text.problems import RuleError

_RULE_BOOKS: tuple[type[Rules], ...] = (
    Detroit,
    AnyClub,
    Palace,
    Classic,
    Norwegian,
    American,
    Dutch,
    BridgeWhist,
    AnyGame,
)

GAMES = {book.game.key: book.game for book in _RULE_BOOKS}


def rules_for(game_key: str, settings: Mapping[str, str] | None = None) -> Rules:
    """A game under these house rules. An unknown game, key or value is a RuleError."""
    return _rules(game_key, tuple((key, str(text)) for key, text in (settings or {}).items()))


@lru_cache(maxsize=64)
def _rules(game_key: str, settings: tuple[tuple[str, str], ...]) -> Rules:
    for book in _RULE_BOOKS:
        if book.game.key == plain(game_key).replace("-", "_"):
            return book(dict(settings))
    raise RuleError(f"There is no game {quoted(game_key)}. Choose {one_of(GAMES)}.")

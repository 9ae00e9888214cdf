"""Any other partnership game: the desk takes each side's total on trust."""

from scoring.rules.rule_book import Game, Rules, Sections, ending_a_round


class AnyGame(Rules):
    game = Game(
        "open",
        "Any other game",
        "Spades, euchre or anything else: enter each side's total, and the higher wins.",
        depths=("totals",),
        is_named=False,
    )

    @property
    def sections(self) -> Sections:
        return [
            ending_a_round(
                "Keep score by your game's own rules. Write each side's "
                "total as a whole number; the higher wins."
            )
        ]

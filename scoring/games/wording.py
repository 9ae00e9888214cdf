"""A Bid Whist's terms in sentences, for the rules sheet and the look-up."""

from scoring.cards.referee import deck_in_words
from scoring.games.terms import Terms
from scoring.rules.endings import Ends
from scoring.rules.rule_book import Sections, ending_a_round
from scoring.text.cells import counted


def club_sections(terms: Terms, ends: Ends, hands: int | None) -> Sections:
    return [
        ("Deal and bidding", _deal(terms)),
        ("Play", _play(terms)),
        ("Scoring", _scoring(terms)),
        ending_a_round(" ".join(how_it_ends(ends, hands))),
    ]


def how_it_ends(ends: Ends, hands: int | None) -> list[str]:
    said = [str(ends)] if str(ends) else []
    if hands:
        said.append(f"{'Failing that, it' if said else 'The game'} ends after {counted(hands, 'hand')}.")
    unless = f", but {ends.upsets} whatever the points" if ends.upsets else ""
    said.append(f"The higher total wins{unless}.")
    return [*said, ends.raise_in_words] if ends.raise_in_words else said


def _deal(terms: Terms) -> list[str]:
    play = terms.play
    kitty = f" and {play.kitty} to the kitty" if play.kitty else "; there is no kitty"
    names = "the trump suit, or the direction in no trump" if terms.has_no_trump else "the trump suit"
    return [
        f"The deck is {deck_in_words(play)} Deal {play.cards_each} cards each{kitty}.",
        f"Bidding goes around once from the dealer's left, from {terms.min_bid} to 7. {play.bidding}",
        f"The bidder names {names}{', before taking up the kitty' if play.kitty else ''}.",
    ]


def _play(terms: Terms) -> list[str]:
    said = [
        f"{terms.play.who_leads} Follow suit if you can.",
        "Uptown runs A K Q … 2, and downtown A 2 3 … K.",
    ]
    if terms.jokers:
        top = "jokers are the top trumps, big over little" if terms.jokers > 1 else "joker is the top trump"
        never = " In no trump a joker never wins, and if one is led the first other card sets the suit."
        said.append(f"With trumps, the {top}.{never}" if terms.has_no_trump else f"The {top}.")
    return said


def _scoring(terms: Terms) -> list[str]:
    made = {"books": "every book past six", "bid": "its number", "hands": "1 point"}
    lost = {
        "minus": "the bidders lose the bid",
        "defenders": f"the defenders score {'1 point' if terms.made_scoring == 'hands' else 'the bid'}",
        "minus_and_books": "the bidders lose the bid, and the defenders score their own books past six",
    }
    said = [
        f"A bid needs six books plus its number. Made, it scores {made[terms.made_scoring]}.",
        f"Set, {lost[terms.set_scoring]}.",
    ]
    if terms.bostons:
        what = "A made 7 is a Boston" if terms.boston_needs_seven else "All 13 books are a Boston"
        worth = f", worth {terms.boston_points} instead" if terms.boston_points else ""
        said.append(f"{what}{worth}. Circle it.")
    if terms.defenders_run_bostons:
        said.append("Defenders who take all 13 have a Boston too. Its points are those of the set.")
    return said + ["No trump doubles every score of the hand."] * (terms.no_trump == "double")

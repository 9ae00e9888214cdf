import csv
from random import Random

import pytest

from scoring import GAMES, RuleError, rules_for
from scoring.cards.deck import Contract, Unclear, contracts, deck, read_card, read_contract
from scoring.cards.referee import the_deal, who_took
from scoring.cards.reneges import Book, find_renege
from scoring.rules.bidding import play_of, takes_out
from scoring.rules.search import search
from tests.scoring.test_cases import CASES
from tests.scoring.writing import rules


def cards(text):
    return [read_card(card.strip("*")) for card in text.split()]


def taken(contract, played, game="detroit"):
    play = play_of(rules(game))
    return who_took(cards(played), read_contract(contract, play), play)


def finding(contract, *books, game="detroit", held="", is_bidder=False, **settings):
    """The accused player's card has a star."""
    play = play_of(rules(game, **settings))
    shown = [Book(tuple(cards(book)), ["*" in card for card in book.split()].index(True)) for book in books]
    return find_renege(shown, read_contract(contract, play), play, held=cards(held), is_bidder=is_bidder)


@pytest.mark.parametrize(
    "case", list(csv.DictReader((CASES / "books.csv").read_text(encoding="utf-8").splitlines()))
)
def test_worked_book(case):
    assert str(taken(case["contract"], case["cards"], case["rules"]).card) == case["winner"]


def test_a_book_says_why():
    assert taken("no trump downtown", "BJ AS 9D 3D").why == (
        "A joker was led in no trump, so the leader's partner's card set the suit: diamonds.",
        "There is no trump, and it is the best card of the suit led, diamonds.",
        "Downtown runs A 2 3 … K.",
    )
    assert taken("5 low clubs", "BJ AC 2C 3C").place == 0
    assert taken("nullo", "2h t♥ as 9H", "norwegian").place == 1


@pytest.mark.parametrize(
    ("game", "contract", "played", "error"),
    [
        ("detroit", "hearts", "2H 3H 4H 5H", Unclear),
        ("detroit", "up down hearts", "2H 3H 4H 5H", Unclear),
        ("detroit", "up hearts", "2H 3H 4H 1H", Unclear),
        ("detroit", "up hearts", "2H 3H 4H LJ", RuleError),
        ("detroit", "up hearts", "2H 3H 4H 2H", RuleError),
        ("detroit", "up hearts", "2H 3H 4H", RuleError),
        ("norwegian", "hearts", "2H 3H 4H 5H", RuleError),
        ("classic", "down hearts", "2H 3H 4H 5H", RuleError),
        ("open", "hearts", "2H 3H 4H 5H", RuleError),
    ],
)
def test_books_that_cannot_be(game, contract, played, error):
    with pytest.raises(RuleError) as raised:
        taken(contract, played, game)
    assert raised.type is error


@pytest.mark.parametrize("game", sorted(GAMES.keys() - {"open"}))
def test_every_contract_reads_back_from_its_name(game):
    play = play_of(rules(game))
    assert [read_contract(contract.name(play), play) for contract in contracts(play)] == contracts(play)


@pytest.mark.parametrize(
    ("game", "settings", "new", "standing", "expected"),
    [
        ("detroit", {}, "4d", "4u", True),
        ("detroit", {}, "4u", "4d", False),
        ("detroit", {}, "4n", "4d", True),
        ("detroit", {}, "5u", "4n", True),
        ("detroit", {}, "4n", "4n", False),
        ("palace", {}, "4d", "4u", False),
        ("palace", {}, "4u", "4d", False),
        ("palace", {}, "4n", "4d", True),
        ("palace", {"low_beats_high": "yes"}, "4d", "4u", True),
        ("palace", {"low_beats_high": "yes"}, "4d", "4n", False),
        ("classic", {}, "10", "9", True),
        ("norwegian", {}, "grand", "nullo", False),
    ],
)
def test_which_bid_takes_out_which(game, settings, new, standing, expected):
    assert takes_out(new, standing, rules(game, **settings)) is expected


def test_the_deal_follows_the_house_rules():
    def deal(game, **settings):
        play = play_of(rules(game, **settings))
        return play.deck, play.cards_each, play.kitty

    assert [deal("detroit"), deal("palace"), deal("classic")] == [(53, 12, 5), (54, 12, 6), (52, 13, 0)]
    assert deal("palace", no_jokers="yes") == (52, 12, 4)
    assert deal("palace", small_kitty="yes") == (54, 13, 2)
    assert deal("palace", small_kitty="yes", no_jokers="yes") == (52, 13, 0)
    assert "dealer's left" in dict(the_deal(rules("palace").play))["The first lead"]
    assert "bidder" in dict(the_deal(rules("palace", declarer_leads="yes").play))["The first lead"]
    assert "bidder" in rules().play.who_leads and "left" in rules(declarer_leads="no").play.who_leads
    assert "at least 5" in rules(min_bid="5").play.all_pass


def test_a_later_card_of_the_suit_proves_a_renege():
    found = finding("up spades", "KH 2S* 3H 4H", "AD 2D 3D*", "9H*")
    assert (found.tech, found.why) == (
        "renege",
        "On book 1 the suit was hearts, and the player put down the 2 of spades. "
        "The proof is the 9 of hearts, which they led on book 3.",
    )
    assert finding("up spades", "KH 2S*", held="9H").tech == "renege"
    assert finding("up spades", "AH 9H*", "KH 2S*", "QH 3S* 4H").tech == ""


def test_jokers_are_trumps_for_a_renege():
    assert finding("up spades", "KS 2D*", "AH BJ*").tech == "renege"
    assert finding("up spades", "BJ 2D*", held="3S").tech == "renege"
    assert finding("up spades", "KH BJ*", held="3H").tech == "renege"
    assert finding("up spades", "KS BJ*", held="3S").tech == ""


def test_jester_frees_the_joker_in_no_trump_only():
    assert finding("no up", "KH BJ*", held="3H", game="palace").tech == "renege"
    assert finding("no up", "KH BJ*", held="3H", game="palace", jester="yes").tech == ""
    assert finding("up spades", "KH BJ*", held="3H", game="palace", jester="yes").tech == "renege"


def test_nobody_must_follow_before_the_suit_is_set():
    assert finding("no up", "BJ 2S* 3D 4D", held="9D").tech == ""
    assert finding("no up", "BJ 2S 3D 4S*", held="9D").tech == "renege"
    assert finding("no up", "BJ 2S 3D 4S*", held="9D", game="palace").tech == ""


def test_detroits_duty_to_be_rid_of_the_joker():
    assert finding("no up", "KH 2S*", "BJ*").tech == "joker-kept"
    assert finding("no up", "KH AH*", "BJ*").tech == ""
    assert finding("no up", "KH 2S*", "QH BJ*").tech == ""
    assert finding("no up", "KH 2S*", held="BJ").tech == ""
    assert finding("no up", "KH 2S*", "BJ*", game="palace").tech == ""
    assert finding("no up", "KH BJ*", is_bidder=True).tech == "joker-kept"
    assert finding("no up", "KH BJ*", is_bidder=True, bury_joker="no").tech == ""


def test_over_whole_hands_exactly_the_player_who_reneged_is_caught():
    rng, play = Random(1), play_of(rules("palace", small_kitty="yes"))
    for _ in range(200):
        contract, pack = Contract(rng.choice("SHDC")), rng.sample(deck(play), 52)
        hands, leader, books, reneged = [pack[seat::4] for seat in range(4)], 0, [], False
        for _ in range(13):
            played = []
            for seat in ((leader + step) % 4 for step in range(4)):
                suit = played and (played[0].suit or contract.trump)
                able = [card for card in hands[seat] if (card.suit or contract.trump) == suit]
                careless = seat == 0 and rng.random() < 0.1
                played.append(rng.choice(hands[seat] if careless or not able else able))
                hands[seat].remove(played[-1])
                reneged |= bool(able) and played[-1] not in able
            books.append(Book(tuple(played), -leader % 4))
            leader = (leader + who_took(played, contract, play).place) % 4
        assert bool(find_renege(books, contract, play).tech) == reneged


@pytest.mark.parametrize(
    ("typed", "tech"),
    [("misdealt", "misdeal"), ("wrong number of cards", "wrong-card-count"), ("cutting", "not-cut")],
)
def test_a_players_words_find_the_one_tech(typed, tech):
    assert [found.key for found in search(rules_for("detroit"), typed).techs] == [tech]

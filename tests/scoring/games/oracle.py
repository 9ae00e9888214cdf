"""Any club's Bid Whist, worked out a second time from the written rules, the slow way. It imports none of the scorer."""

from itertools import product
from typing import NamedTuple


class Played(NamedTuple):
    """One hand, with the sides as 0 and 1. With no books, the bidders lost it on a tech."""

    bidder: int
    number: int
    kind: str
    books: int | None


class State(NamedTuple):
    hands: int = 0
    points: tuple = (0, 0)
    bostons: tuple = (0, 0)
    sets: tuple = (0, 0)
    over: bool = False
    outright: int | None = None

    @property
    def winners(self):
        """Level points are settled by another hand, which either side may win."""
        a, b = self.points
        return {self.outright} if self.outright is not None else {0, 1} if a == b else {int(b > a)}


def some_settings(rng, games=(1, 3, 5, 7, 11), hands=(1, 2, 3, 4)):
    jokers = rng.choice((0, 1, 2))
    game = rng.choice((None, None, *games))
    return {
        "jokers": jokers,
        "kitty": rng.choice([size for size in (6, 5, 4, 2, 1, 0) if size % 4 <= jokers]),
        "min_bid": rng.randint(1, 7),
        "no_trump": rng.choice(("double", "single", "none")),
        "made_scoring": rng.choice(("books", "books", "bid", "bid", "hands")),
        "set_scoring": rng.choice(("minus", "defenders", "minus_and_books")),
        "bostons": rng.choice(("yes", "yes", "yes", "no")),
        "boston_points": rng.choice(("none", "none", "wins", "wins", 2, 13, 50)),
        "boston_needs": rng.choice(("any_bid", "any_bid", "seven")),
        "hands": rng.choice((None, None, *hands) if game else hands),
        "game": game,
        "sets_lose": rng.choice((None, None, 1, 2, 2, 3)),
        "backdoor_points": rng.choice(("none", "game")) if game else "none",
    }


def every_hand(club):
    kinds = ("uptown", "downtown", "no trump")[: 2 if club["no_trump"] == "none" else 3]
    books = (None, *range(1 if club["kitty"] >= 4 else 0, 14))
    return [Played(*each) for each in product((0, 1), range(club["min_bid"], 8), kinds, books)]


def effect(club, hand):
    """The points of each side, the side with a Boston and the side that was set."""
    bidder, number, kind, books = hand
    times = 2 if kind == "no trump" and club["no_trump"] == "double" else 1
    made = books is not None and books >= 6 + number
    boston = None
    if club["bostons"] == "yes":
        if books == 13 and (club["boston_needs"] == "any_bid" or number == 7):
            boston = bidder
        if books == 0 and club["boston_needs"] == "any_bid":
            boston = 1 - bidder
    if club["made_scoring"] == "hands":
        own, others = (1, 0) if made else (0, 1)
    elif boston == bidder and isinstance(club["boston_points"], int):
        own, others = club["boston_points"] * times, 0
    elif made:
        own, others = (books - 6 if club["made_scoring"] == "books" else number) * times, 0
    elif books is None or club["set_scoring"] == "defenders":
        own, others = 0, number * times
    else:
        own, others = (
            -number * times,
            max(0, 7 - books) * times if club["set_scoring"] == "minus_and_books" else 0,
        )
    return (others, own) if bidder else (own, others), boston, None if made or books is None else bidder


def after(club, state, gains, boston, was_set):
    points = [had + gain for had, gain in zip(state.points, gains, strict=True)]
    bostons = tuple(had + (side == boston) for side, had in enumerate(state.bostons))
    sets = tuple(had + (side == was_set and bool(club["sets_lose"])) for side, had in enumerate(state.sets))
    game, outright = club["game"], boston if club["boston_points"] == "wins" else None
    over = state.hands + 1 == club["hands"] or bool(game and max(map(abs, points)) >= game)
    for side in (0, 1):
        if sets[side] == club["sets_lose"]:
            outright = 1 - side
        if club["backdoor_points"] == "game" and (sets[side] == club["sets_lose"] or points[side] <= -game):
            points[1 - side] = max(points[1 - side], game)
    return State(state.hands + 1, tuple(points), bostons, sets, over or outright is not None, outright)


def every_sheet(club, ruled, most_bostons):
    """The winners of every (points, Bostons, time called). `ruled` has the effects of some hands, by number."""
    effects = {effect(club, hand) for hand in every_hand(club)}
    sheets, seen, going = {}, set(), {State()}
    last_ruled = max(ruled, default=0)
    while going:
        reached = {
            after(club, state, *each)
            for state in going
            for each in ([ruled[state.hands + 1]] if state.hands + 1 in ruled else effects)
        }
        reached = {state for state in reached if sum(state.bostons) <= most_bostons}
        if not club["hands"]:
            reached = {state._replace(hands=min(state.hands, last_ruled)) for state in reached} - seen
            seen |= reached
        for state in reached:
            for time_called in (True, False)[: 1 + state.over] if state.hands >= last_ruled else ():
                sheets.setdefault((state.points, state.bostons, time_called), set()).update(state.winners)
        going = {state for state in reached if not state.over}
    return sheets

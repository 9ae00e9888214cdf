"""What a fair schedule is, counted without the code under test."""

from collections import Counter

from tournament.formats.pairing.values import BYE


def field(size):
    return list(range(1, size + 1))


def seated(pairs):
    return sorted(team for pair in pairs for team in pair if team != BYE)


def games(rounds):
    return [frozenset(pair) for pairs in rounds for pair in pairs if BYE not in pair]


def rematches(rounds):
    return len(games(rounds)) - len(set(games(rounds)))


def byes(rounds):
    return [a for pairs in rounds for a, b in pairs if b == BYE]


def early_second_byes(rounds, teams):
    had, early = Counter(), 0
    for team in byes(rounds):
        early += had[team] > min(had[other] for other in teams)
        had[team] += 1
    return early


def new_pairs(before, after):
    return sum(
        len(set(map(frozenset, b)) - set(map(frozenset, a))) for a, b in zip(before, after, strict=True)
    )


def every_pairing(seats):
    if not seats:
        yield []
    for other in seats[1:]:
        for rest in every_pairing([seat for seat in seats[1:] if seat != other]):
            yield [(seats[0], other), *rest]

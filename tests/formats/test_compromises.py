from tournament.formats.pairing.compromises import Compromise, compromises
from tournament.formats.pairing.values import BYE, Table, Wishes


def test_every_kind_is_reported_weightiest_first():
    rounds = {
        1: [Table(1, 1, 2), Table(2, 3, 4), Table(None, 5, BYE)],
        2: [Table(1, 3, 4), Table(2, 2, 1), Table(None, 5, BYE)],
    }
    assert compromises(rounds, [1, 2, 3, 4, 5], Wishes(frozenset({1}), {3: "x", 4: "x"})) == [
        Compromise("rematch", 2, (3, 4), 1),
        Compromise("rematch", 2, (2, 1), 1),
        Compromise("second bye", 2, (5,)),
        Compromise("moved", 2, (1,), 1),
        Compromise("club", 1, (3, 4)),
        Compromise("club", 2, (3, 4)),
    ]


def test_a_second_bye_is_no_compromise_once_all_have_had_one():
    rounds = {number: [Table(None, team, BYE)] for number, team in enumerate([1, 2, 3, 1], 1)}
    assert compromises(rounds, [1, 2, 3]) == []

from random import Random

from tournament.formats.pairing import schedule
from tournament.formats.pairing.values import meetings


def test_a_large_fields_late_rounds_weigh_hardly_more_pairs_than_its_early_ones(monkeypatch):
    weighed, pair_cost = [], schedule._Search.pair_cost
    monkeypatch.setattr(schedule._Search, "pair_cost", lambda *given: weighed.append(1) or pair_cost(*given))
    each_round = []
    for rounds in (10, 40):
        weighed.clear()
        assert set(meetings(schedule.draw_rounds(range(1, 321), rounds, Random(1))).values()) == {1}
        each_round.append(len(weighed) / rounds)
    assert each_round[1] < 1.2 * each_round[0]

from hypothesis import given
from hypothesis import strategies as st

from scoring.standings.prizes import WHOLE, Portion, Stake, divide_pot, share_boston_pot, split_prizes

cents = st.integers(0, 500_000)
portions = st.one_of(cents.map(Portion), st.integers(0, WHOLE).map(lambda share: Portion(share=share)))
stakes = st.lists(
    st.tuples(st.integers(1, 2000), st.integers(0, 3), st.sampled_from(["", "", "withdrawn", "removed"])),
    max_size=12,
).map(lambda rows: [Stake(number, *row) for number, row in enumerate(rows, 1)])


def shares(*per_cent):
    return [Portion(share=round(each * 100)) for each in per_cent]


def places_from(scores):
    return {team: 1 + sum(other > score for other in scores) for team, score in enumerate(scores, 1)}


def test_shares_are_of_what_the_house_leaves():
    purse = divide_pot(244_000, Portion(share=2000), shares(50, 30, 20))
    assert (purse.house, purse.prizes) == (48_800, (97_600, 58_560, 39_040))
    assert (purse.odd, purse.spare, purse.short) == (0, 0, 0)


def test_the_house_takes_nothing_of_added_money():
    assert divide_pot(10_000, Portion(share=1000), shares(100), added=5000).prizes == (14_000,)
    assert divide_pot(3000, Portion(cents=9000), shares(100), added=5000).prizes == (5000,)


def test_odd_cents_are_told_apart_from_money_promised_to_nobody():
    purse = divide_pot(1001, Portion(), shares(50, 25, 25))
    assert (purse.prizes, purse.odd, purse.spare) == ((500, 250, 250), 1, 0)
    purse = divide_pot(1000, Portion(), [Portion(cents=300), *shares(50)])
    assert (purse.prizes, purse.odd, purse.spare) == ((300, 500), 0, 200)


def test_a_plan_that_promises_too_much_says_how_much():
    assert divide_pot(10_000, Portion(cents=1000), [Portion(cents=8000), Portion(cents=2000)]).short == 1000
    assert divide_pot(10_000, Portion(), shares(60, 50)).short == 1000


def test_a_tie_splits_the_places_that_it_covers_even_past_the_last_prize():
    split = split_prizes([10_000, 5000, 2501], {7: 1, 3: 2, 9: 2, 4: 2, 5: 5})
    assert (split.won, split.odd, split.unclaimed) == ({7: 10_000, 3: 2500, 9: 2500, 4: 2500}, 1, 0)


def test_a_prize_with_no_team_to_take_it_is_unclaimed():
    assert split_prizes([300, 200, 100], {1: 1, 2: 2}).unclaimed == 100


def test_the_boston_pot_is_split_on_a_tie_and_never_won_by_a_team_that_left():
    pot = share_boston_pot([Stake(1, 501, 2), Stake(2, 501, 2), Stake(3, 501, 4, "withdrawn")])
    assert (pot.won, pot.refunded, pot.odd) == ({1: 751, 2: 751}, {}, 1)


def test_the_boston_pot_goes_back_to_all_but_the_removed_when_nobody_wins_it():
    pot = share_boston_pot([Stake(1, 500, 0), Stake(2, 500, 0, "withdrawn"), Stake(3, 500, 1, "removed")])
    assert (pot.won, pot.refunded, pot.forfeited) == ({}, {1: 500, 2: 500}, 500)


@given(cents, cents, portions, st.lists(portions, max_size=8), st.lists(st.integers(0, 4), max_size=12))
def test_everything_adds_up_to_the_cent(fees, added, house, plan, scores):
    purse = divide_pot(fees, house, plan, added=added)
    split = split_prizes(purse.prizes, places_from(scores))
    parts = [purse.house, purse.odd, purse.spare, split.odd, split.unclaimed, *split.won.values()]
    assert sum(parts) == fees + added + purse.short
    assert all(type(part) is int and part >= 0 for part in parts)
    assert not (purse.short and (purse.spare or purse.odd))
    assert purse.odd <= len(plan) and split.odd <= len(scores)


@given(st.lists(cents, max_size=8), st.lists(st.integers(0, 4), max_size=12), st.randoms())
def test_no_cent_goes_by_a_teams_number_or_order(prizes, scores, rng):
    def by_score(scores):
        won = split_prizes(prizes, places_from(scores)).won
        return {(score, won.get(team, 0)) for team, score in enumerate(scores, 1)}

    assert by_score(scores) == by_score(rng.sample(scores, len(scores)))
    assert len(by_score(scores)) == len(set(scores))


@given(stakes)
def test_the_boston_pot_adds_up_to_the_cent(stakes):
    pot = share_boston_pot(stakes)
    out = sum(pot.won.values()) + sum(pot.refunded.values()) + pot.odd + pot.forfeited
    assert out == sum(stake.cents for stake in stakes)
    assert len(set(pot.won.values())) <= 1 and not (pot.won and pot.refunded)
    assert all(stake.bostons and not stake.left for stake in stakes if stake.team in pot.won)

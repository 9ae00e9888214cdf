"""Who wins what, in whole cents. Every division rounds down, and the odd cents stay with the house."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

WHOLE = 10_000  # shares are counted in hundredths of one per cent


class Portion(NamedTuple):
    """A fixed sum in cents, or a share of a pot."""

    cents: int = 0
    share: int = 0

    def of(self, pot: int) -> int:
        return self.cents + pot * self.share // WHOLE


@dataclass(frozen=True)
class Purse:
    """The pot, divided by the plan: pot + short = house + the prizes + odd + spare."""

    pot: int
    house: int
    prizes: tuple[int, ...]  # first place first
    odd: int  # lost in rounding shares down
    spare: int  # promised to nobody
    short: int  # promised beyond the pot


@dataclass(frozen=True)
class Split:
    """The prizes, divided among teams: the prizes = what is won + odd + unclaimed."""

    won: dict[int, int]  # by team number
    odd: int
    unclaimed: int  # prizes for places that no team took


class Stake(NamedTuple):
    """A team that bought into the Boston pot."""

    team: int
    cents: int
    bostons: int
    left: str = ""  # "withdrawn" or "removed"


@dataclass(frozen=True)
class BostonPot:
    """The stakes = what is won + what is refunded + odd + forfeited."""

    won: dict[int, int]
    refunded: dict[int, int]
    odd: int = 0
    forfeited: int = 0  # the stakes of removed teams, when the others get theirs back


def divide_pot(fees: int, house: Portion, prizes: Sequence[Portion], *, added: int = 0) -> Purse:
    """Divides the pot by the plan.

    The house takes its share of the fees, and none of any added money. Prizes are shares of the rest.
    """
    pot, for_house = fees + added, min(house.of(fees), fees)
    for_prizes = pot - for_house
    amounts = tuple(prize.of(for_prizes) for prize in prizes)
    together = Portion(sum(prize.cents for prize in prizes), sum(prize.share for prize in prizes))
    over = for_prizes - sum(amounts)
    odd = max(0, min(together.of(for_prizes) - sum(amounts), over))
    return Purse(pot, for_house, amounts, odd, spare=max(0, over - odd), short=max(0, -over))


def split_prizes(prizes: Sequence[int], places: Mapping[int, int]) -> Split:
    """Gives each team its prize. Teams that share a place split the prizes of the places that they cover.

    `places` has each team's place by its number. A team that has left has none, so it wins nothing.
    """
    sharing = defaultdict(list)
    for team, place in places.items():
        sharing[place].append(team)
    won: dict[int, int] = {}
    odd = covered = 0
    for _, teams in sorted(sharing.items()):
        each, over = divmod(sum(prizes[covered : covered + len(teams)]), len(teams))
        covered += len(teams)
        odd += over
        if each:
            won |= dict.fromkeys(teams, each)
    return Split(won, odd, unclaimed=sum(prizes[covered:]))


def covering(place: int, places: Mapping[int, int]) -> list[int]:
    """The team that took this place, or those that tied and cover it between them."""
    in_order = sorted(places.values())
    taken = in_order[place - 1] if place <= len(in_order) else None
    return [team for team, own in places.items() if own == taken]


def halve_prizes(split: Split, partners: Mapping[int, int]) -> Split:
    """Shares the prize of each team of two single players. `partners` has its second's number by its first's."""
    won: dict[int, int] = {}
    odd = split.odd
    for team, cents in split.won.items():
        sharing = [team, partners[team]] if team in partners else [team]
        each, over = divmod(cents, len(sharing))
        won |= dict.fromkeys(sharing, each) if each else {}
        odd += over
    return Split(won, odd, split.unclaimed)


def share_boston_pot(stakes: Sequence[Stake]) -> BostonPot:
    """Pays out the Boston pot.

    The most Bostons among the teams still in takes it all. If none of them ran one, it goes back.
    """
    still_in = [stake for stake in stakes if not stake.left]
    most = max((stake.bostons for stake in still_in), default=0)
    pot = sum(stake.cents for stake in stakes)
    if not most:
        refunded = {stake.team: stake.cents for stake in stakes if stake.left != "removed"}
        return BostonPot({}, refunded, forfeited=pot - sum(refunded.values()))
    winners = [stake.team for stake in still_in if stake.bostons == most]
    each, odd = divmod(pot, len(winners))
    return BostonPot(dict.fromkeys(winners, each), {}, odd=odd)

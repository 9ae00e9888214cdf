"""The bar charts as plain values, which the page draws as SVG and the book draws in ink."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from scoring.hands.bids import KINDS
from scoring.text.cells import counted
from tournament.subjects.results.posted import Bid, Results


class Bar(NamedTuple):
    label: str
    words: str  # its figures, so that nothing rests on a length or a color
    solid: int
    hollow: int = 0


@dataclass(frozen=True)
class Chart:
    title: str
    note: str  # what it covers, or why there is nothing to draw
    bars: list[Bar]

    @property
    def longest(self) -> int:
        return max(bar.solid + bar.hollow for bar in self.bars)


def charts(results: Results) -> list[Chart]:
    return bid_charts(results) + ([boston_chart(results)] if results.event.rules.game.has_bostons else [])


def bid_charts(results: Results) -> list[Chart]:
    """The charts of the bids, or one with no bars that says why there are none. A game without bids has neither."""
    if not any(field.key == "bid" for field in results.event.rules.fields):
        return []
    bidding = results.bidding
    if not bidding.bids:
        return [Chart("No chart of bids", _why_no_bids(results), [])]
    sheets = counted(bidding.sheets, "sheet")
    if bidding.sheets_with_bids < bidding.sheets:
        sheets = f"the {bidding.sheets_with_bids} of {sheets} that show them"
    if all(bid.made is None for bid in bidding.bids):
        named = Counter(bid.kind.capitalize() for bid in bidding.bids.elements())
        bars = [Bar(kind, counted(count, "hand"), count) for kind, count in named.most_common()]
        return [Chart("Trumps named", f"{counted(named.total(), 'hand')} on {sheets}.", bars)]
    note = f"{counted(bidding.bids.total(), 'bid')} on {sheets}. Solid is made, and hollow is set."
    kinds = [*KINDS, *sorted({bid.kind for bid in bidding.bids})]
    bids = sorted(bidding.bids.elements(), key=lambda bid: (bid.number or 0, kinds.index(bid.kind)))
    by_number = _bars([bid for bid in bids if bid.number], lambda bid: f"Bid of {bid.number}")
    bids.sort(key=lambda bid: kinds.index(bid.kind))
    by_kind = _bars([bid for bid in bids if bid.kind], lambda bid: bid.kind.capitalize())
    both = (("Bids by number", by_number), ("Bids by kind", by_kind))
    return [Chart(title, note, bars) for title, bars in both if bars]


def _why_no_bids(results: Results) -> str:
    bidding = results.bidding
    if not bidding.sheets:
        return "No game was played in the posted levels."
    if not bidding.sheets_with_hands:
        return "Every posted sheet was entered as totals, which do not show the bids."
    return (
        "No posted hand was scored from its bid. A hand entered as points, or settled by a tech, shows none."
    )


def _bars(bids: list[Bid], label_of: Callable[[Bid], str]) -> list[Bar]:
    every = Counter(map(label_of, bids))
    made = Counter(label_of(bid) for bid in bids if bid.made)
    return [
        Bar(label, f"{made[label]} made, {n - made[label]} set", made[label], n - made[label])
        for label, n in every.items()
    ]


def boston_chart(results: Results) -> Chart:
    everyone, leaders = results.bostons, results.boston_leaders
    if not everyone:
        return Chart("Boston leaders", "Nobody ran a Boston in the posted levels.", [])
    note = f"{results.event.words.count(len(everyone))} ran {counted(sum(row.bostons for row in everyone), 'Boston')}."
    bars = [Bar(str(row.team), counted(row.bostons, "Boston"), row.bostons) for row in leaders]
    return Chart(
        "Boston leaders", note + (" These ran the most." if len(leaders) < len(everyone) else ""), bars
    )

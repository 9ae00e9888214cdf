"""What the desk sends."""


def four_bids(sheet: int | str | None) -> dict[str, object]:
    return {
        "sheet": sheet,
        "do": "save",
        "expected": 0,
        "signed": "on",
        "tiebreak": [""] * 4,
        "bidder": ["a", "b", "a", "b"],
        "bid": ["4u", "5d", "6n", "4n"],
        "result": ["m", "s", "s", "m"],
    }

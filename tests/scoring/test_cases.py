import csv
from itertools import groupby
from pathlib import Path

import pytest

from scoring import GAMES, Entry, Hand, rules_for, score_sheet

CASES = Path(__file__).parent / "cases"


def cases():
    for game in GAMES.keys() - {"open"}:
        rows = csv.DictReader((CASES / f"{game}.csv").read_text(encoding="utf-8").splitlines())
        for label, group in groupby(rows, lambda row: row["sheet"]):
            yield pytest.param(game, list(group), id=f"{game}: {label}")


@pytest.mark.parametrize(("game", "rows"), sorted(cases(), key=lambda case: case.id))
def test_worked_sheet(game, rows):
    hands = [Hand.from_data({**row, "tiebreak": "tiebreak" in row["note"]}) for row in rows]
    foot = Entry.from_data({**rows[-1], "time_called": any("time" in row["note"] for row in rows)})
    entry = foot.with_cells({"hands": tuple(hand for hand in hands if not hand.is_empty)})
    rules = rules_for(game, dict(pair.split("=") for pair in rows[0]["settings"].split()))

    score = score_sheet(entry, rules)

    expect = rows[-1]["expect"]
    if expect.startswith("problem"):
        assert score.problems and score.winner is None
        if row := expect.removeprefix("problem"):
            assert int(row) in [problem.hand for problem in score.problems]
    else:
        assert (score.problems, score.winner) == ((), expect)
        expected = [(int(row["expect_a"]), int(row["expect_b"])) for row in rows if row["expect_a"]]
        assert [award.points for award in score.hands] == expected

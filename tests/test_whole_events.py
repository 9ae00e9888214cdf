"""Whole events through the commands alone, checked against a count kept here."""

import csv
import io
import random
import re
from collections import Counter
from math import floor
from statistics import mean

import pytest

pytestmark = pytest.mark.slow


class Script:
    def __init__(self, command, folder, teams, *options):
        self.command, self.file, self.rng = command, folder / "file.csv", random.Random(teams)
        self.run("new_event", "cup", *options)
        if any(option.endswith(":mixer") for option in options):
            self.load("import_teams", "player", [f"North {n}" for n in range(teams)])
        else:
            self.load("import_teams", "player_1,player_2", [f"North {n},South {n}" for n in range(teams)])

    def run(self, *arguments):
        ran = self.command(*arguments)
        assert ran.status == 0, ran.err
        return ran

    def load(self, name, header, rows):
        self.file.write_text("\n".join([header, *rows]), encoding="utf-8")
        self.run(name, "cup", self.file)

    def export(self, what, *options):
        return list(
            csv.DictReader(io.StringIO(self.run("export", "cup", what, *options).out.lstrip("\ufeff")))
        )

    def play_level(self):
        """Returns each team's wins and points."""
        wins, points, done = Counter(), Counter(), 0
        while self.command("draw", "cup", "--seed", 7).status == 0:
            draw = [row for row in self.export("draw") if int(row["round"]) > done]
            for done in sorted({int(row["round"]) for row in draw}):
                self.play_round([row for row in draw if int(row["round"]) == done], wins, points)
        return wins, points

    def play_round(self, draw, wins, points):
        rows, winning = [], []
        for table in (row for row in draw if row["team_b"]):
            a = b = 0
            while a == b:
                hands = [
                    (self.rng.choice("AB"), self.rng.randint(4, 6), self.rng.random() < 0.7) for _ in range(4)
                ]
                a = sum(bid for side, bid, made in hands if (side == "A") == made)
                b = sum(bid for _, bid, _ in hands) - a
            name = ",".join(table[key] for key in ("level", "round", "team_a", "team_b"))
            rows += [f"{name},{side},{bid} uptown,{'made' if made else 'set'}" for side, bid, made in hands]
            points.update({table["team_a"]: a, table["team_b"]: b})
            wins[table["team_a" if a > b else "team_b"]] += 1
            winning.append(max(a, b))
        for bye in (row["team_a"] for row in draw if not row["team_b"]):
            wins[bye] += 1
            points[bye] += floor(mean(winning) + 0.5)
        self.load("import_sheets", "level,round,team_a,team_b,bidder,bid,result", rows)

    def post(self):
        ran = self.command("post", "cup")
        if ran.status:
            assert "are tied" in ran.err
            ran = self.run("post", "cup", "--order", ",".join(re.findall(r"#(\d+)", ran.err)))
        return ran.out


@pytest.mark.parametrize(
    ("teams", "levels", "sizes"),
    [
        (2, [], [2]),
        (3, [], [3]),
        (5, [], [5, 4]),
        (16, [], [16, 8, 4]),
        (17, [], [17, 16, 8, 4]),
        (61, [], [61, 16, 8, 4]),
        (13, ["Heats:all:4:swiss", "Last 6:6:all:knockout"], [13, 6]),
        (7, ["League:all:all:round_robin", "Final:2:1"], [7, 2]),
    ],
)
def test_an_event_runs_to_its_champion(command, tmp_path, teams, levels, sizes):
    script = Script(command, tmp_path, teams, *(part for spec in levels for part in ("--level", spec)))
    through = {str(number) for number in range(1, teams + 1)}
    for number, size in enumerate(sizes, 1):
        assert script.command("post", "cup").status == 1
        wins, points = script.play_level()
        said = script.post()
        rows = script.export("standings", "--level", number)
        records = [(int(row["wins"]), int(row["points"])) for row in rows]
        assert {row["number"] for row in rows} == through and len(rows) == size
        assert (
            records == [(wins[row["number"]], points[row["number"]]) for row in rows] == sorted(records)[::-1]
        )
        going_on = sizes[number] if number < len(sizes) else 0
        assert [row["advances"] for row in rows] == ["yes"] * going_on + ["no"] * (size - going_on)
        through = {row["number"] for row in rows[:going_on]}
    assert f"The champion is #{rows[0]['number']} " in said
    assert "already posted" in script.post()


def test_withdraw_names_what_it_cannot_do(command, tmp_path):
    script = Script(command, tmp_path, 4)
    assert "no team 9" in command("withdraw", "cup", 9).err
    script.run("withdraw", "cup", 2, "--removed", "Cheating")
    assert command("withdraw", "cup", 2).status == 1
    assert [row["place"] for row in script.export("standings")] == ["1", "1", "1", ""]

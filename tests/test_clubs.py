"""Ten kinds of club event, each played to its winner through the commands alone."""

import csv
import io
from collections import Counter

import pytest

from scoring import play_sheet
from tests.printing.reading import pages_of, text_of
from tests.test_whole_events import Script
from tournament.models import Event

pytestmark = pytest.mark.slow

GAME_OF_7 = "bid_whist hands=none game=7"
NO_KITTY = (
    "bid_whist jokers=0 kitty=0 min_bid=1 hands=none game=5 sets_lose=2 backdoor_points=game bye_points=5"
)
NAMED_BY = ("level", "round", "team_a", "team_b")
SEATS = ("team_a", "partner_a", "team_b", "partner_b")


class Club(Script):
    def __init__(self, command, folder, entrants, rules, *levels):
        game, *settings = rules.split()
        options = [*(f"--set={each}" for each in settings), *(f"--level={each}" for each in levels)]
        super().__init__(command, folder, entrants, "--rules", game, *options)
        self.rules, self.played = Event.objects.get().rules, {}

    def play(self, draws=100):
        """Enters whatever is seated, for as long as `draw` seats more. Returns the level's seatings."""
        for _ in range(draws):
            if self.command("draw", "cup", "--seed", 7).status:
                break
            tables = [row for row in self.export("draw") if row["team_b"]]
            fresh = {
                name: row for row in tables if (name := tuple(map(row.get, NAMED_BY))) not in self.played
            }
            assert fresh, "draw said that it was done, and left nothing to play"
            self.enter(fresh)
            self.played |= fresh
        return self.export("draw")

    def enter(self, tables):
        rows = []
        for name in tables:
            entry, sheet = play_sheet(self.rules, self.rng), dict(zip(NAMED_BY, name, strict=True))
            rows += [sheet | hand.cells | {"note": "tiebreak" * hand.tiebreak} for hand in entry.hands]
            whole = {"total_a": entry.total_a, "total_b": entry.total_b, "note": "time" * entry.time_called}
            rows += [sheet | whole] if any(whole.values()) else []
        text = io.StringIO()
        writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)
        header, *lines = text.getvalue().splitlines()
        self.load("import_sheets", header, lines)

    def finish(self):
        """Posts the last level, and returns its standings."""
        self.post()
        rows = [
            {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()}
            for row in self.export("standings")
        ]
        assert [row["place"] for row in rows].count(1) == 1
        self.run("pdf", "cup", "bracket", "--output", bracket := self.file.with_suffix(".pdf"))
        assert f"North {rows[0]['number'] - 1}" in text_of(*pages_of(bracket.read_bytes()))
        return rows


@pytest.fixture
def club(command, tmp_path):
    return lambda *setup: Club(command, tmp_path, *setup)


def in_order(rows, *keys):
    figures = [[row[key] for key in keys] for row in rows]
    return figures == sorted(figures, reverse=True)


def test_a_national_open(club):
    event = club(48, "bid_whist", "Open:all:8:moving", "Playoffs:8:all:knockout")
    draw = event.play()
    assert len(draw) == 8 * 24
    assert len({(row["table"], row["team_a"]) for row in draw}) == 24
    assert len({(row["team_b"], (int(row["table"]) - int(row["round"])) % 24) for row in draw}) == 24
    event.post()
    assert len(event.play()) == 7
    assert [row["wins"] for row in event.finish()] == [3, 2, 1, 1, 0, 0, 0, 0]


def test_a_no_kitty_club_day(club):
    event = club(20, NO_KITTY, "Club day:all:6:random")
    assert len(event.play()) == 60
    assert in_order(event.finish(), "wins", "points")


def test_a_charity_afternoon(club):
    event = club(16, "bid_whist made_scoring=hands hands=5 game=3", "Knockout:all:all:knockout")
    assert len(event.play()) == 15
    assert [event.finish()[0][key] for key in ("wins", "losses", "points")] == [4, 0, 12]


def test_a_family_reunion(club):
    event = club(11, f"{GAME_OF_7} best_of=3", "Knockout:all:all:knockout")
    series = Counter(frozenset([row["team_a"], row["team_b"]]) for row in event.play() if row["team_b"])
    assert (len(series), set(series.values())) == (10, {2, 3})
    assert [row["place"] for row in event.finish()] == [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9]


def test_a_spades_benefit(club):
    event = club(13, "open", "Benefit:all:all:double_knockout")
    games = sum(bool(row["team_b"]) for row in event.play())
    champion, *others = event.finish()
    assert (games - champion["losses"], {row["losses"] for row in others}) == (24, {2})


def test_a_pinochle_club(club, client):
    event = club(14, "open rank_by=points,wins standings_shown=round", "Club:all:5:moving")
    assert len(event.play()) == 35
    [level] = client.get("/e/cup/standings.json").json()["levels"]
    assert (level["state"], len(level["standings"])) == ("provisional", 14)
    rows = event.finish()
    assert in_order(rows, "points") and not in_order(rows, "wins")


def test_a_whist_drive(club):
    event = club(22, "american rank_by=points,wins", "Drive:all:8:mixer")
    draw = event.play()
    seats = Counter((row["round"], row[seat]) for row in draw for seat in SEATS if row[seat])
    assert (len(seats), set(seats.values())) == (8 * 22, {1})
    assert len({row["team_a"] for row in draw if not row["team_b"]}) == 16
    rows = event.finish()
    assert len(rows) == 22 and in_order(rows, "points")


def test_a_church_social(club):
    event = club(12, GAME_OF_7, "Social:all:6:winners_move")
    seats = {
        (int(r["round"]), r[side]): int(r["table"]) for r in event.play() for side in ("team_a", "team_b")
    }
    for sheet in (row for row in event.export("sheets") if row["winner"] and row["round"] != "6"):
        winner, loser = [sheet["team_a"], sheet["team_b"]][:: 1 if sheet["winner"] == "A" else -1]
        number = int(sheet["round"])
        table = seats[number, winner]
        assert (seats[number + 1, winner], seats[number + 1, loser]) == (
            (table - 1, table) if table > 1 else (1, 6)
        )
    assert sum(row["wins"] for row in event.finish()) == 36


def test_a_cookout(club):
    event = club(9, f"{GAME_OF_7} tables=3", "Cookout:all:all:rise_and_fly")
    event.play(draws=3)
    event.load("import_teams", "player_1,player_2", ["North 9,South 9"])
    draw = event.play(draws=3)
    assert (len(draw), {row["table"] for row in draw}) == (7 * 3, {"1", "2", "3"})
    rows = event.finish()
    assert len(event.export("draw")) == sum(row["wins"] for row in rows) == 18
    assert in_order(rows, "wins") and all(row["wins"] + row["losses"] for row in rows)


def test_a_weekly_league(club, client):
    event = club(10, "bid_whist standings_shown=round", "League:all:all:round_robin")
    event.run("draw", "cup")
    draw = event.export("draw")
    for week in (1, 2, 3):
        event.enter([tuple(map(row.get, NAMED_BY)) for row in draw if (int(row["round"]) + 2) // 3 == week])
        [level] = client.get("/e/cup/standings.json").json()["levels"]
        assert {row["wins"] + row["losses"] for row in level["standings"]} == {3 * week}
    assert in_order(event.finish(), "wins", "points")

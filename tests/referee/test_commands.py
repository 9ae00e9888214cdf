import json

import pytest

from tests.scoring.test_cases import CASES


@pytest.fixture
def score(command, tmp_path):
    def run(text, *flags):
        (tmp_path / "sheets.csv").write_text(text)
        return command("score", tmp_path / "sheets.csv", *flags)

    return run


def test_json_for_a_sheet_with_a_problem(score):
    ran = score("sheet,bidder,bid,result\n7,A,4,made\n7,B,5 no,boston\n", "--format", "json")
    assert ran.status == 1
    assert json.loads(ran.out) == {
        "sheets": [
            {
                "sheet": "7",
                "hands": [{"a": 4, "b": 0}, {"a": 0, "b": 26}],
                "points": {"a": 4, "b": 26},
                "bostons": {"a": 0, "b": 1},
                "winner": None,
                "problems": [{"hand": None, "message": "Only 2 of 4 hands, and time was not called."}],
            }
        ]
    }


def test_plain_text_under_a_house_rule(score):
    ran = score(
        "sheet,bidder,bid,result,note,forfeit,seat\n7,A,5,set,time,,1\n8,,,,,B,\n",
        "--set",
        "set_scoring=minus",
    )
    assert (ran.status, "seat" in ran.err) == (0, True)
    assert ran.out.splitlines() == [
        "Sheet 7: B wins, 0 to -5",
        "              A     B",
        "  1          -5     0   A bid 5 uptown and was set",
        "  Total      -5     0",
        "",
        "Sheet 8: A wins by forfeit",
    ]


def test_a_whole_case_file(command):
    ran = command("score", CASES / "american.csv", "--rules", "american", "--format", "json")
    assert [sheet["winner"] for sheet in json.loads(ran.out)["sheets"]] == ["A", "A", None]
    assert "1 of 3 sheets" in ran.err


@pytest.mark.parametrize(
    "flags", [("--rules", "poker"), ("--set", "hands"), ("--set", "hands=x"), ("--set", "jester=yes")]
)
def test_a_wrong_call(score, flags):
    ran = score("total_a,total_b\n17,9\n", *flags)
    assert (ran.status, ran.out) == (2, "")


def test_a_missing_file(command, tmp_path):
    assert command("score", tmp_path / "none.csv").status == 2


def test_the_referee_prints_only_the_card(command):
    ran = command("referee", "book", "no trump uptown", "BJ", "AS", "3D", "9D")
    assert (ran.status, ran.out, "partner" in ran.err) == (0, "9D\n", True)
    assert (
        command("referee", "book", "no trump uptown", "BJ", "AS", "3D", "9D", "--rules", "palace").out
        == "AS\n"
    )


@pytest.mark.parametrize(
    ("contract", "last", "status"),
    [("up hearts", "2H", 1), ("up hearts", "LJ", 1), ("up hearts", "1X", 2), ("sideways", "5H", 2)],
)
def test_the_referee_refuses(command, contract, last, status):
    ran = command("referee", "book", contract, "2H", "3H", "4H", last)
    assert (ran.status, ran.out) == (status, "")

import pytest

from tournament.base.errors import Refused
from tournament.files.play.draws import DrawRow, read_draw


def test_a_bye_has_no_team_b_and_level_and_table_are_optional():
    assert read_draw(b"Round,Team A,Team B\nRound 1,#4,2\n1,3,\n2,4,BYE\n").rows == [
        DrawRow(2, None, 1, None, 4, 2),
        DrawRow(3, None, 1, None, 3, None),
        DrawRow(4, None, 2, None, 4, None),
    ]


def test_every_faulty_row_is_named_at_once():
    with pytest.raises(Refused) as refusal:
        read_draw(b"round,team_a,team_b\n,1,2\n1,0,2\n1,3,4\n1,5,2.5\n")
    assert [reason[:13] for reason in refusal.value.reasons] == [
        "Row 2: round ",
        "Row 3: team_a",
        "Row 5: team_b",
    ]


def test_a_level_left_out_of_one_row_is_not_guessed():
    with pytest.raises(Refused, match="Row 3: level is empty"):
        read_draw(b"level,round,team_a,team_b\n2,1,1,2\n,1,3,4\n")


def test_a_long_list_of_faults_is_cut_short():
    with pytest.raises(Refused, match="80 more"):
        read_draw(b"round,team_a,team_b\n" + b"x,1,2\n" * 100)

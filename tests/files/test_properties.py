from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.files.saving import FIXTURES, as_workbook, rows_of
from tournament.base.errors import Refused
from tournament.base.text import one_line
from tournament.files.grids.writing import Sheet, write_table
from tournament.files.imports.roster_sorting import sort_rows
from tournament.files.play.draws import read_draw
from tournament.files.play.sheets import read_sheets
from tournament.files.rosters.reader import read_roster

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
PIECES = [
    *("team", "player_1", "player_2", "players", "name", "order", "number", "status", "Total", "cancelled"),
    *(
        "round",
        "team_a",
        "team_b",
        "total_a",
        "note",
        "time",
        "Ann Lee",
        "Bo Ray",
        " & ",
        "Jr.",
        "1. ",
        "4",
        "0",
    ),
    *",,,;\t\n\n\n\r\"'=-:()é²\u2028",
]
SAMPLES = [path.read_bytes() for path in sorted(FIXTURES.glob("*.csv"))]
SAMPLES.append(as_workbook(Teams=rows_of(FIXTURES / "made-up-teams.csv")))


@st.composite
def damaged_samples(draw):
    data = draw(st.sampled_from(SAMPLES))
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 40)) :]


@seeded
@given(
    st.binary()
    | st.text().map(str.encode)
    | st.lists(st.sampled_from(PIECES), min_size=3).map(lambda pieces: "".join(pieces).encode())
    | damaged_samples()
)
@example(b"&\nAnn & Bo")
@example("•".encode())
def test_any_bytes_give_a_value_or_a_clear_error(data):
    for read in (read_sheets, read_draw, lambda data: sort_rows(read_roster(data).rows, [])):
        try:
            read(data)
        except Refused as refusal:
            assert refusal.reasons
            assert all(reason.endswith(".") and len(reason) < 600 for reason in refusal.reasons)


awkward = st.sampled_from([*PIECES, "#N/A", "_x000A_", "+", "@", "4.0", "---"]) | st.text(max_size=5)
names = st.lists(awkward, min_size=1, max_size=4).map("".join).map(one_line).filter(bool)


@settings(seeded, max_examples=60)
@given(st.lists(st.tuples(names, names, names, names), min_size=1, max_size=5))
@example(
    [("'=Kings", "=1+1", "-4", "007"), ("Total", "Ann & Bo", "Cy", "#N/A"), ("A", "B", "C", "cancelled")]
)
def test_what_is_written_reads_back_as_the_very_same_names(teams):
    header = ["number", "team", "player_1", "player_2", "club"]
    sheet = Sheet("Teams", header, [[number, *team] for number, team in enumerate(teams, start=1)])
    for file_format in ("csv", "xlsx"):
        signups = [row.signup for row in read_roster(write_table(sheet, file_format)).rows]
        assert [(team.name, team.player_1, team.player_2, team.club) for team in signups] == teams

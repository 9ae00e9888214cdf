"""Single players on paper, on the projector and in the results."""

import io

import openpyxl
import pytest
from django.urls import reverse

from tests.factories import finish, tables
from tests.previews import words
from tests.printing.reading import HARD_NAMES, layout_faults, printed, text_of
from tests.singles.drives import NAMES, drawn_drive
from tournament.models import Match
from tournament.pages.projector.screen import screen
from tournament.subjects.standings.public import final_places

pytestmark = pytest.mark.django_db


def test_sheets_seating_and_slips_name_all_four():
    event = drawn_drive(5)
    match, out = tables(event, 2)[0], Match.objects.get(round__number=2, kind="bye").team_a
    assert " ".join(map(str, match.entrants)) in text_of(*printed(event, "sheets", round=2))
    seating = text_of(*printed(event, "seating", round=2))
    assert f"1 {match.side_a} {match.side_b} Out {out}" in seating
    assert f"{match.partner_b.name} (#{match.partner_b.number}) 1 {match.team_b}" in seating
    slips = text_of(*printed(event, "slips")).split("Test Marathon · Drive ")[1:]
    assert f"Round 2 1 B {match.team_b} {match.side_a}" in slips[match.partner_b.number - 1]
    assert "Round 2 Out Sit out" in slips[out.number - 1]


@pytest.mark.parametrize("large", [False, True])
def test_long_and_odd_names_fit(large):
    event = drawn_drive(5, "Drive:all:1:mixer", names=[name[:120] for name in HARD_NAMES[2:]])
    pages = printed(event, "round-one", large=large) + printed(event, "seating", large=large, by="table")
    assert [fault for page in pages for fault in layout_faults(page)] == []
    assert "…" not in text_of(*pages)


def test_the_projector_lists_players_by_name_with_table_and_partner():
    event = drawn_drive(9)
    [scene] = screen(event)["scenes"]
    assert [place.name for place in scene.facts] == sorted(NAMES[:9])
    shown = {place.name: (place.table, place.partner) for place in scene.facts}
    for match in tables(event, 1):
        assert shown[match.partner_a.name] == (match.table, match.team_a.name)
        assert shown[match.team_b.name] == (match.table, match.partner_b.name)


def test_both_players_of_a_later_team_have_its_place(director):
    event = finish(drawn_drive(6, "Drive:all:2:mixer", "Final:2:1:knockout"))
    places = final_places(event)
    assert sorted(each.number for row in places for each in row.team.entrants) == [1, 2, 3, 4, 5, 6]
    first, second = places[0].team.entrants
    certificates = [text_of(page) for page in printed(event, "certificates", places=1)]
    assert len(certificates) == 2
    assert f"Champion Awarded to {second.name} with {first.name}" in certificates[1]
    assert "of 3 rounds won" in certificates[1]
    own_page = director.get(reverse("public_team", args=[event.slug, second.number]))
    assert [level.name for level, *_ in own_page.context["levels"]] == ["Final", "Drive"]
    assert "you are the champion" in director.get(f"/t/{event.teams.get(pk=second.id).code}/").text
    book = openpyxl.load_workbook(
        io.BytesIO(director.get(reverse("results_workbook", args=[event.slug])).getvalue())
    )
    rows = [row[:3] for row in book["Final places"].values]
    assert rows[:3] == [
        ("place", "number", "player"),
        (1, first.number, first.name),
        (1, second.number, second.name),
    ]


@pytest.mark.parametrize("final", ["knockout", "double_knockout"])
def test_a_pair_has_both_its_numbers_in_every_tree(director, final):
    event = finish(drawn_drive(6, "Drive:all:2:mixer", f"Final:2:all:{final}"))
    pages = [director.get(reverse(name, args=[event.slug])) for name in ("projector", "public_event")]
    shown = [*map(words, pages), " ".join(map(text_of, printed(event, "bracket")))]
    for place in final_places(event)[:2]:
        first, second = place.team.entrants
        for text in shown:
            assert f"#{first.number} {first.name} & {second.name}" not in text
        assert all(str(place.team) in text for text in shown[:2])

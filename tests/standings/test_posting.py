import pytest

from scoring import Entry
from tests.factories import BY, drawn_event, finish, make_event, play, play_level, post, save, tables, totals
from tests.standings.days import level, one_round, order, seeds
from tournament.base.errors import Refused
from tournament.day.posting import TieToSettle, post_level, show_provisional
from tournament.day.sheets import dispute_sheet
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.standings.bracket import bracket
from tournament.subjects.standings.public import champion, final_places, is_finished, shown_standings
from tournament.subjects.standings.ranking import standings

pytestmark = pytest.mark.django_db


def test_missing_and_disputed_sheets_are_named_and_hold_up_the_posting():
    event = drawn_event(4, "First set:all:1")
    first, second = tables(event)
    dispute_sheet(first, by=BY, why="They disagree")
    with pytest.raises(Refused) as refusal:
        post(event)
    assert f"sheet {first.number} is disputed" in refusal.value.reasons[0]
    assert f"sheet {second.number} is missing" in refusal.value.reasons[1]
    with pytest.raises(Refused, match="missing"):
        show_provisional(level(event, 1), by=BY)


def test_a_swiss_level_cannot_be_posted_before_its_last_round():
    event = drawn_event(4, "Swiss:all:2:swiss")
    play(event)
    with pytest.raises(Refused, match="Round 2 of the Swiss is not drawn"):
        post(event)


def test_a_tie_across_the_cut_stops_the_posting_until_the_director_gives_its_order():
    event, (first, second, third) = one_round([50, 40, 40], "Final:2:1")
    with pytest.raises(TieToSettle) as tie:
        post_level(level(event, 1), by=BY)
    assert {row.team.id for row in tie.value.tied} == {second.team_a_id, third.team_a_id}
    for wrong in (
        [second.team_a.number],
        [second.team_a.number] * 2,
        [first.team_a.number, third.team_a.number],
    ):
        with pytest.raises(Refused, match="each of the tied teams once"):
            post_level(level(event, 1), by=BY, tie_order=wrong, settled_by="a cut")
    higher, lower = sorted((second.team_a, third.team_a), key=lambda team: -team.number)
    post_level(level(event, 1), by=BY, tie_order=[higher.number, lower.number], settled_by="a cut")
    assert seeds(event) == [first.team_a, higher]
    assert order(event)[1:3] == [(2, higher.number, True), (3, lower.number, False)]


def test_a_tie_for_the_title_stops_the_posting_and_one_for_seeding_does_not():
    event, _ = one_round([50, 50], "Final:2:1")
    post_level(level(event, 1), by=BY)
    assert order(event)[:2] == [(1, team.number, True) for team in seeds(event)]
    event.slug = "other"
    event.save()
    event, _ = one_round([50, 50])
    with pytest.raises(TieToSettle, match="for the title"):
        post_level(level(event, 1), by=BY)


def test_a_second_click_posts_nothing_more():
    event, _ = one_round([50, 40], "Final:2:1")
    first = level(event, 1)
    post(event)
    with pytest.raises(Refused, match="already posted"):
        post_level(first, by=BY)
    assert first.postings.count() == 1


@pytest.mark.parametrize(("carry_over", "points"), [("no", [30, 25]), ("yes", [70, 75])])
def test_a_level_starts_from_nothing_unless_the_house_carries_over(carry_over, points):
    event, (first, second) = one_round([50, 40], "Final:2:1", carry_over=carry_over)
    post(event)
    draw_level(event.current_level(), by=BY)
    (final,) = tables(event)
    save(final, totals(30, 25) if final.team_a == second.team_a else totals(25, 30))
    assert [(row.team.id, row.points) for row in standings(level(event, 2))] == list(
        zip((second.team_a_id, first.team_a_id), points, strict=True)
    )


def final_four(*sheets, **house_rules):
    event, _ = one_round([50, 40, 30, 20], "Final four:4:1", **house_rules)
    post(event)
    draw_level(event.current_level(), by=BY)
    for match, entry in zip(tables(event), sheets, strict=True):
        save(match, entry)
    return event, tables(event, 1)


def test_the_table_winner_with_more_points_is_champion():
    event, (_, second) = final_four(totals(20, 19), totals(0, 21))
    assert champion(event) is None
    post(event)
    assert champion(event).id == second.team_b_id


@pytest.mark.parametrize(
    ("sheet", "house_rules"), [(totals(20, 19), {"final": "championship"}), (Entry(forfeit="B"), {})]
)
def test_the_championship_round_follows_by_house_rule_or_after_a_forfeit(sheet, house_rules):
    event, (first, second) = final_four(sheet, totals(0, 90), **house_rules)
    with pytest.raises(Refused, match="championship round"):
        post(event)
    title, third = tables(event, 2)
    assert (set(title.teams), set(third.teams)) == (
        {first.team_a, second.team_b},
        {first.team_b, second.team_a},
    )
    save(title, totals(2, 1) if title.team_a == first.team_a else totals(1, 2))
    save(third, totals(500, 400))
    post(event)
    expected = [first.team_a, second.team_b, third.team_a, third.team_b]
    assert [place.team.id for place in final_places(event)[:4]] == [team.pk for team in expected]


def test_final_places_go_by_the_last_level_reached_then_the_place_in_it():
    event = finish(make_event(17))
    places = final_places(event)
    assert [place.level.name for place in places] == ["Final four"] * 4 + ["Elite 8"] * 4 + [
        "Sweet 16"
    ] * 8 + ["First set"]
    assert [places[n].place for n in (0, 4, 8, 16)] == [1, 5, 9, 17]


def test_the_bracket_leaves_out_skipped_levels_and_holds_no_unposted_score():
    event = make_event(12)
    first = play_level(event)
    stages = bracket(event).stages
    assert [(stage.level.name, stage.size) for stage in stages] == [
        ("First set", 12),
        ("Elite 8", 8),
        ("Final four", 4),
    ]
    assert shown_standings(first) is None and not any(line.standing for line in stages[0].lines)
    post(event)
    assert [line.seed for line in bracket(event).stages[1].lines] == list(range(1, 9))


def test_a_practice_event_ends_with_no_champion():
    event = finish(make_event(8, game="palace", training="yes"))
    assert is_finished(event) and champion(event) is None and final_places(event) == []


@pytest.mark.parametrize("level", ["Cup:all:all:knockout", "Swiss:all:2:swiss"])
def test_the_standings_name_a_dispute_that_holds_up_the_next_round(director, level):
    event = drawn_event(4, level)
    one, two = tables(event)
    save(one, totals(17, 6))
    dispute_sheet(two, by=BY, why="Unsigned")
    assert "1 disputed sheet is not counted" in director.get(f"/run/{event.slug}/standings/1/").text


def test_teams_tied_for_the_title_are_not_said_to_share_it(director):
    event, _ = one_round([50, 50])
    page = director.get(f"/run/{event.slug}/standings/1/")
    whys = [row.why for row in page.context["table"].data]
    assert whys[0] == "tied, and the tie must be settled" and "must be settled" not in "".join(whys[1:])

"""A tie is confirmed by name, keeps its words, and can be corrected."""

import pytest

from tests.factories import BY, drawn_event, post, save, tables, totals
from tests.previews import choose, undo_last, words
from tests.standings.days import one_round, seated, seeds
from tournament.day.leaving import withdraw_team
from tournament.day.posting import TieToSettle, post_level
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.standings.public import champion

URL = "/run/day/standings/1/"


@pytest.fixture
def tied(db):
    event, matches = one_round([90, 80, 70, 60, 60], "Final four:4:1", tiebreaks="bostons")
    return event, matches[3].team_a, matches[4].team_a


def order(first, second, **more):
    return {"place_4": first.number, "place_5": second.number, "how": "a play-off hand", **more}


def test_the_order_is_confirmed_by_name_and_the_loser_reads_the_typed_words(director, client, tied):
    event, one, other = tied
    preview = director.post(URL, order(one, other, other="a coin <toss>"))
    assert f"Goes on to the Final four: {one}. Is out: {other}." in words(preview)
    assert event.current_level().number == 1
    choose(director, preview)
    page = words(client.get(f"/e/day/team/{other.number}/"))
    assert f"it was tied with {one} at the cut, and that was settled by a coin <toss>" in page
    assert "settled by a coin <toss>" in words(client.get(f"/t/{other.code}/"))
    assert 'value="a coin &lt;toss&gt;"' in director.get(URL).text
    assert "play-off hand" not in page + words(client.get("/e/day/"))


def test_a_wrong_order_is_undone_or_corrected_after_the_next_draw(director, tied):
    event, one, other = tied
    choose(director, director.post(URL, order(one, other)))
    undo_last(director, event)
    assert "Teams are tied across the cut" in words(director.get(URL))
    choose(director, director.post(URL, order(one, other)))
    draw_level(event.current_level(), by=BY)
    preview = director.post(URL, order(other, one, again=1))
    assert f"Moves into the Final four: {other}. Drops out of the Final four: {one}." in words(preview)
    choose(director, preview, "keep")
    assert other in seeds(event) and other in seated(event) and one not in seated(event)


@pytest.mark.parametrize(
    ("changes", "how"),
    [({"how": "a cut of the cards"}, "a cut of the cards"), ({"other": "low card"}, "low card")],
)
def test_a_correction_starts_from_the_record_and_takes_what_was_changed(director, tied, changes, how):
    event, one, other = tied
    choose(director, director.post(URL, order(other, one, other="high card")))
    shown = {field.name: field.value() for field in director.get(URL).context["settled_form"]}
    assert shown == order(other, one, how="", other="high card")
    choose(director, director.post(URL, shown | changes | {"again": 1}))
    assert event.levels.get(number=1).settled_ties[-1]["how"] == how


def test_a_double_click_on_the_confirmation_settles_it_once(director, tied):
    event, one, other = tied
    preview = director.post(URL, order(one, other))
    choose(director, preview)
    assert "already posted" in words(choose(director, preview))
    assert len(event.levels.get(number=1).settled_ties) == 1


def to_the_final(spec, **rules):
    event = drawn_event(4, spec, game="open", **rules)
    for match, points in zip(tables(event), (30, 20), strict=True):
        save(match, totals(points, 5))
    if not tables(event, 2):
        draw_level(event.current_level(), by=BY)
    return event, tables(event, 2)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("spec", "rules"), [("Cup:all:all:knockout", {}), ("Four:all:1", {"final": "championship"})]
)
def test_when_both_finalists_forfeit_the_director_settles_the_title(spec, rules):
    event, (final, *third) = to_the_final(spec, **rules)
    save(final, totals("", "", forfeit="both"))
    for match in third:
        save(match, totals(90, 5))
    with pytest.raises(TieToSettle, match="for the title") as tie:
        post_level(event.current_level(), by=BY)
    assert {row.team.id for row in tie.value.tied} == {team.pk for team in final.teams}
    post_level(
        event.current_level(), by=BY, tie_order=[final.team_b.number, final.team_a.number], settled_by="lot"
    )
    assert champion(event).id == final.team_b_id


@pytest.mark.django_db
def test_when_both_finalists_leave_no_beaten_team_is_named_on_points():
    event, (final,) = to_the_final("Cup:all:all:knockout")
    save(tables(event, 1)[0], totals(30, 9), reason="Misread")
    for team in final.teams:
        withdraw_team(team, by=BY)
    with pytest.raises(TieToSettle):
        post_level(event.current_level(), by=BY)


@pytest.mark.django_db
def test_one_finalist_forfeiting_leaves_no_doubt():
    event, (final,) = to_the_final("Cup:all:all:knockout")
    save(final, totals("", "", forfeit="A"))
    post(event)
    assert champion(event).id == final.team_b_id and not event.levels.get().settled_ties

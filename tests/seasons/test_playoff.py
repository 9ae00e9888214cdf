import pytest

from tests.access.visits import Fields
from tests.factories import BY, UserFactory, finish, make_teams, tables
from tests.seasons.league import shown, week
from tournament.base.errors import Refused
from tournament.day.arrivals import delete_team
from tournament.day.deleting_events import delete_event
from tournament.day.playoffs import make_playoff
from tournament.models import Event, Player
from tournament.subjects.draws.actions import draw_level
from tournament.subjects.seasons.playoff import BEST_WITH_WORST, IN_ORDER, MIXER, STEADY, Field, Wish
from tournament.subjects.seasons.table import SeasonTable
from tournament.subjects.standings.public import champion

URL = "/seasons/winter/play-off/"


def key(name):
    return str(Player.objects.get(name=name).pk)


def names(event):
    return [team.name for team in event.teams.all()]


@pytest.mark.parametrize(
    ("who", "teams"),
    [
        (BEST_WITH_WORST, ["Ann & Di", "Bo & Cy"]),
        (IN_ORDER, ["Ann & Bo", "Cy & Di"]),
        (MIXER, ["Ann", "Bo", "Cy", "Di"]),
    ],
)
def test_the_top_players_play_as_the_same_people_and_its_winner_is_champion(league, who, teams):
    before, players = shown(league), Player.objects.count()
    event = make_playoff(league, Wish(who, 4), "Finals", by=BY)
    assert (names(event), Player.objects.count()) == (teams, players)
    finish(event)
    assert shown(league) == before
    assert SeasonTable(league).crown.names == [champion(event).name]


def test_the_list_of_events_offers_no_next_week_after_a_play_off(league, director):
    event = make_playoff(league, Wish(IN_ORDER, 4), "Finals", by=BY)
    finish(event)
    page = director.get("/").text
    assert f"/run/{event.slug}/" in page and f"/run/{event.slug}/next/" not in page


def test_it_gives_season_points_if_the_director_says_so(league):
    finish(make_playoff(league, Wish(IN_ORDER, 4), "Finals", by=BY, gives_points=True))
    assert shown(league)[0][2] in (28, 30)


@pytest.mark.parametrize("played_as", ["knockout", "double_knockout"])
def test_the_first_draw_from_the_page_honors_the_seeds(season, director, played_as):
    week(season, "Aces: Ann Bo", *(f"North{n} South{n}" for n in range(2, 9)))
    form = Fields(director.post(URL, {"who": STEADY, "size": "8", "name": "Finals"}).text).values
    for _ in range(2):
        made = director.post(URL, form | {"make": "1", "played_as": played_as})
        assert made.url == "/run/finals/"
    event = Event.objects.get(name="Finals")
    assert names(event)[:2] == ["Aces", "North2 & South2"]
    form = Fields(director.get("/run/finals/draw/").text).values
    director.post("/run/finals/draw/1/", form | {"seat_all": "1"})
    pairs = {frozenset((each.team_a.number, each.team_b.number)) for each in tables(event, 1)}
    assert pairs == {frozenset((seed, 9 - seed)) for seed in range(1, 5)}
    assert '"/s/winter/"' in director.get("/e/finals/").text


def test_seeds_outlast_a_team_that_drops_out_and_one_that_is_added_before_the_draw(season):
    week(season, *(f"North{n} South{n}" for n in range(1, 5)))
    event = make_playoff(season, Wish(STEADY, 4), "Finals", by=BY)
    delete_team(event.teams.get(number=2), by=BY)
    make_teams(event, [9])
    draw_level(event.current_level(), by=BY)
    assert {(each.team_a.number, each.team_b.number) for each in tables(event, 1)} == {(1, 9), (3, 4)}


def test_a_tie_on_the_line_waits_for_the_director(league):
    wish = Wish(IN_ORDER, 4, {key("Bo")})
    with pytest.raises(Refused, match="Flo and Gus are tied in 5th place, with room for 1"):
        make_playoff(league, wish, "Finals", by=BY)
    assert Event.objects.count() == 2
    event = make_playoff(league, Wish(IN_ORDER, 4, {key("Bo"), key("Flo")}), "Finals", by=BY)
    assert names(event) == ["Ann & Cy", "Di & Gus"]
    assert "Left out, by place: 2nd and 5th." in event.log.first().text


def test_nobody_plays_on_two_steady_teams(league):
    assert "Ann & Bo and Ann & Cy are tied, and share a player" in Field(league, Wish(STEADY, 2)).problems[0]
    field = Field(league, Wish(STEADY, 2, {f"{key('Ann')}-{key('Cy')}"}))
    assert (field.problems, [row.name for row in field.chosen]) == ([], ["Ann & Bo", "Cy & Di"])
    assert "Passed over: shares a player with Ann & Bo" in [each.status for each in field.candidates]


def test_an_erased_player_is_passed_over_and_too_few_are_refused(league):
    Player.objects.filter(name="Ann").update(erased=True)
    assert Field(league, Wish(MIXER, 5)).chosen[0].name == "Bo"
    with pytest.raises(Refused, match="only 8 players"):
        make_playoff(league, Wish(MIXER, 9), "Finals", by=BY)


def test_teams_that_gave_only_a_name_are_seeded_under_it(season):
    week(season, "Aces:", "Kings:", "Queens:")
    assert names(make_playoff(season, Wish(STEADY, 2), "Finals", by=BY)) == ["Aces", "Kings"]


def test_a_list_that_the_director_has_not_seen_is_not_made(league, director):
    form = Fields(director.post(URL, {"who": IN_ORDER, "size": "4", "name": "Finals"}).text).values
    page = director.post(URL, form | {"make": "1", "out": [key("Bo"), key("Flo")]})
    assert "not as you last saw them" in page.text
    assert "even number" in director.post(URL, form | {"size": "5"}).text
    assert Event.objects.count() == 2


def test_it_takes_no_other_events_name_or_directors_setup_and_can_be_deleted(league):
    with pytest.raises(Refused, match="another name"):
        make_playoff(league, Wish(MIXER, 4), "Week 1", day=league.events.first().date, by=BY)
    with pytest.raises(Refused, match="Ask a director"):
        make_playoff(league, Wish(MIXER, 4), "Finals", by=BY, director=UserFactory(is_staff=True))
    delete_event(make_playoff(league, Wish(MIXER, 4), "Finals", by=BY))
    league.refresh_from_db()
    assert league.playoff is None

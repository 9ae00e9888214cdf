"""Records agree with the event's own standings, in every format."""

from collections import Counter, defaultdict

import pytest

from tests.factories import finish, make_event
from tests.mixer.tools import mixer
from tests.records.tools import check_reads
from tournament.models import Event, TeamMember
from tournament.subjects.standings.public import final_places, is_finished
from tournament.subjects.standings.ranking import standings

pytestmark = pytest.mark.django_db


def figures(row):
    return Counter(wins=row.wins, losses=row.losses, points=row.points, bostons=row.bostons)


def check_against_the_standings(event):
    """Returns the pairs' records."""
    assert is_finished(event)
    totals = defaultdict(Counter)
    for level in event.reached_levels():
        if event.rules.carry_over:  # the standings then hold the earlier levels already
            totals |= {row.team.id: Counter() for row in standings(level)}
        for row in standings(level):
            for entrant in row.team.entrants:
                totals[entrant.id].update(figures(row))
    places = {entrant.id: each.place for each in final_places(event) for entrant in each.team.entrants}
    records = check_reads(Event.objects.all())
    own = {each.players[0]: (figures(each), each.place, each.team) for each in records if each.is_own}
    members = TeamMember.objects.values_list("player", "team")
    assert own == {player: (totals[team], places[team], team) for player, team in members}
    return [each for each in records if not each.is_own]


@pytest.mark.parametrize(
    ("levels", "rules"),
    [
        (["Day:all:3:random"], {"bye_points": "9"}),
        (["Day:all:2:swiss"], {"rank_by": "margin"}),
        (["Day:all:2:winners_move"], {}),
        (["Day:all:all:knockout"], {}),
        (["Day:all:all:knockout"], {"best_of": "3"}),
        (["Day:all:all:double_knockout"], {}),
        (["Day:all:2", "Final:4:1"], {"final": "championship"}),
        (["Day:all:2", "Final:4:1"], {"carry_over": "yes"}),
    ],
)
def test_each_player_and_pair_has_their_teams_standing(levels, rules):
    pairs = check_against_the_standings(event := finish(make_event(5, *levels, **rules)))
    own = {each.team: each[3:] for each in check_reads(Event.objects.all()) if each.is_own}
    assert {each.team: each[3:] for each in pairs} == own
    assert len(pairs) == event.teams.count()


def test_a_mixers_partners_have_a_record_together_but_are_no_team():
    pairs = check_against_the_standings(finish(mixer(9, "Mixer:all:3:mixer")))
    assert {(each.team, each.place) for each in pairs} == {(None, None)}
    assert (sum(each.wins for each in pairs), sum(each.losses for each in pairs)) == (6, 6)


def test_a_mixers_qualifiers_become_teams_that_share_their_place():
    event = finish(mixer(9, "Mixer:all:2:mixer", "Final:2:1:random"))
    teams = [each for each in check_against_the_standings(event) if each.team]
    assert sorted(each.place for each in teams) == [1, 2]

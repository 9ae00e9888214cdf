"""Records agree with the event's own standings, in every format."""

from collections import Counter

import pytest

from tests.factories import finish, make_event
from tournament.models import Event, TeamMember
from tournament.subjects.records.reads import player_records
from tournament.subjects.standings.public import final_places, shown_standings

pytestmark = pytest.mark.django_db


def figures(row):
    return Counter(wins=row.wins, losses=row.losses, points=row.points, bostons=row.bostons)


@pytest.mark.parametrize("level", ["Day:all:3:random", "Day:all:all:knockout"])
def test_each_player_has_their_teams_standing(level):
    event = finish(make_event(5, level))
    rows = {row.team.id: row for row in shown_standings(event.levels.get())}
    places = {each.team.id: each.place for each in final_places(event)}
    records = {each.players[0]: each for each in player_records(Event.objects.all())}
    assert len(records) == 10
    for member in TeamMember.objects.all():
        record = records[member.player_id]
        assert (figures(record), record.place) == (figures(rows[member.team_id]), places[member.team_id])

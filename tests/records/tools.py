from collections import Counter

from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from tournament.models import Event, Player
from tournament.subjects.records.reads import Records, player_totals
from tournament.subjects.records.values import added_up
from tournament.subjects.records.working_out import finished, work_out
from tournament.subjects.seasons.table import BY, SeasonTable


def player_records(events, who=None):
    return Records(events).of_players(who)


def pair_records(events, who=None):
    return Records(events).of_pairs(who)


def team_totals(events, top):
    return Records(events).team_totals(top)


def tallied():
    return set(Event.objects.filter(tally__revision=F("revision")))


def is_summed_afresh(season):
    with CaptureQueriesContext(connection) as queries:
        for by in BY:
            SeasonTable(season, by).part(0, 1)
    return any("SUM(" in each["sql"] for each in queries)


def record_of(*names):
    """A player's or a pair's one record, as (place, wins, losses, points); None if they have none."""
    ids = tuple(sorted(Player.objects.get(name=name).pk for name in names))
    read = pair_records if ids[1:] else player_records
    found = [each for each in read(Event.objects.all(), ids[0]) if each.players == ids]
    assert len(found) <= 1
    return found[0][3:7] if found else None


def check_reads(events, top=3):
    """Every read gives just what working each event out afresh does."""
    plain = [record for event in finished(events).order_by("pk") for record in work_out(event)]
    own = [each for each in plain if each.is_own]
    assert Counter(player_records(events)) == Counter(own)
    assert Counter(pair_records(events)) == Counter(plain) - Counter(own)
    assert Counter(player_totals(events, top=top)) == Counter(added_up(own, top))
    assert Counter(team_totals(events, top)) == Counter(added_up((r for r in plain if r.is_of_a_team), top))
    some = {each.players[0] for each in own[::5]}
    theirs = [each for each in plain if some & set(each.players)]
    assert Counter(player_records(events, some) + pair_records(events, some)) == Counter(theirs)
    assert Counter(player_totals(events, top=3, among=some)) == Counter(
        added_up((r for r in theirs if r.is_own), 3)
    )
    return plain

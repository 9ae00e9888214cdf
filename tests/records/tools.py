from collections import Counter

from django.db.models import F

from tournament.models import Event, Player
from tournament.subjects.records.reads import pair_records, player_records, player_totals, team_totals
from tournament.subjects.records.values import added_up
from tournament.subjects.records.working_out import finished, work_out


def tallied():
    return set(Event.objects.filter(tally__revision=F("revision")))


def record_of(*names):
    """A player's or a pair's one record, as (place, wins, losses, points); None if they have none."""
    ids = tuple(sorted(Player.objects.get(name=name).pk for name in names))
    read = pair_records if ids[1:] else player_records
    found = [each for each in read(Event.objects.all(), ids[0]) if each.players == ids]
    assert len(found) <= 1
    return found[0][3:7] if found else None


def check_reads(events):
    """Every read gives just what working each event out afresh does."""
    plain = [record for event in finished(events).order_by("pk") for record in work_out(event)]
    own = [each for each in plain if each.is_own]
    assert Counter(player_records(events)) == Counter(own)
    assert Counter(pair_records(events)) == Counter(plain) - Counter(own)
    assert Counter(player_totals(events, top=3)) == Counter(added_up(own, 3))
    assert Counter(team_totals(events, top=3)) == Counter(added_up((r for r in plain if r.is_of_a_team), 3))
    some = {each.players[0] for each in own[::5]}
    theirs = [each for each in plain if some & set(each.players)]
    assert Counter(player_records(events, some) + pair_records(events, some)) == Counter(theirs)
    assert Counter(player_totals(events, top=3, among=some)) == Counter(
        added_up((r for r in theirs if r.is_own), 3)
    )
    return plain

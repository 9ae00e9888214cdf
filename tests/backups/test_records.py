from tests.backups.tools import backed_up, restore
from tests.factories import BY, finish, make_event, save, tables, totals
from tests.records.tools import check_reads, is_summed_afresh, tallied
from tests.releases import FOLDER
from tournament.models import Event, Season
from tournament.subjects.seasons.actions import create_season, set_season
from tournament.subjects.standings.public import is_finished


def test_a_restore_brings_back_the_records_of_its_day():
    event = finish(make_event(2, "Day:all:1"))
    set_season(event, create_season("Winter", {"place_points": "5,3,1"}), by=BY)
    then, backup = check_reads(Event.objects.all()), backed_up()
    save(tables(event)[0], totals(4, 16), reason="Misread")
    assert check_reads(Event.objects.all()) != then
    restore(backup)
    assert (check_reads(Event.objects.all()), tallied()) == (then, {event})
    assert not is_summed_afresh(Season.objects.get())


def test_the_first_releases_finished_events_have_their_records():
    restore((FOLDER / "1.0.0.bidwhist").read_bytes())
    own = [each for each in check_reads(Event.objects.all()) if each.is_own]
    assert tallied() == set(filter(is_finished, Event.objects.all())) != set()
    assert sum(each.is_title for each in own) == 2 * len(tallied())

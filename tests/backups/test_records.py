from tests.backups.tools import backed_up, restore
from tests.factories import finish, make_event, save, tables, totals
from tests.records.tools import check_reads, tallied
from tests.releases.store import FOLDER
from tournament.models import Event, Tally
from tournament.subjects.standings.public import is_finished


def test_a_restore_brings_back_the_records_of_its_day():
    event = finish(make_event(2, "Day:all:1"))
    then, backup, mark = check_reads(Event.objects.all()), backed_up(), Tally.objects.get().mark
    save(tables(event)[0], totals(4, 16), reason="Misread")
    assert check_reads(Event.objects.all()) != then
    restore(backup)
    assert (check_reads(Event.objects.all()), tallied(), Tally.objects.get().mark) == (then, {event}, mark)


def test_the_first_releases_finished_events_have_their_records():
    restore((FOLDER / "1.0.0.bidwhist").read_bytes())
    own = [each for each in check_reads(Event.objects.all()) if each.is_own]
    assert tallied() == set(filter(is_finished, Event.objects.all())) != set()
    assert sum(each.is_title for each in own) == 2 * len(tallied())

"""Reading a newly stored event as its pages will, so that one which they could not show is never kept."""

from scoring import Entry, Hand
from tournament.day.undo import what_rests_on
from tournament.files.moving.belongings import stored
from tournament.models import Event, MoneyPlan, Posting, Ruling, Season, SheetVersion
from tournament.subjects.calendar.days import breaks_of
from tournament.subjects.draws.journal import read_rows
from tournament.subjects.scans.judging import reading_of
from tournament.subjects.standings.ranking import standings
from tournament.subjects.standings.snapshots import read_snapshot


def read_through(event: Event) -> list[object]:
    """Raises some error or other if a part of it makes no sense."""
    seasons = Season.objects.filter(events=event) | Season.objects.filter(playoff=event)
    sheets = stored(SheetVersion, event.pk).values_list("written", flat=True)
    rulings = stored(Ruling, event.pk).values_list("written", flat=True)
    now = read_rows(event)
    return [
        event.rules,
        breaks_of(event),
        event.levels.get(number=1),
        MoneyPlan.of(event).portions,
        MoneyPlan.of(event).awards,
        *(season.rules for season in seasons),
        *(level.words for level in event.levels.all()),
        *(standings(level) for level in event.reached_levels()),
        *map(read_snapshot, stored(Posting, event.pk)),
        *(what_rests_on(note, now) for note in event.undoables.all()),
        *(reading_of(scan, event, None) for scan in event.scans.all()),
        *map(Entry.from_data, sheets),
        *map(Hand.from_data, filter(None, rulings)),
    ]

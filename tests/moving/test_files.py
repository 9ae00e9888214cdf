"""Files that are old, new, wrong or damaged."""

import zipfile
from pathlib import Path

import pytest

from tests.moving import events
from tests.moving.events import SLUG
from tests.moving.tools import edit, every_row, run
from tests.releases.playing import play_on
from tournament.base import limits
from tournament.laptop.backups.databases import empty_file
from tournament.models import Event

pytestmark = pytest.mark.slow

# Made-up teams in the middle of a round, saved under migration 0024.
SAMPLE = Path(__file__).parents[1] / "releases" / "mid-round.bidwhist-event"


def put(table, **values):
    return lambda label, rows: rows[table][0].update(values)


def label_with(**values):
    return lambda label, rows: label.update(values)


def undo_that_changes(model, fields):
    return lambda label, rows: rows["Undoable"][0]["rows"][model]["changed"].update({"1": fields})


EDITS = {
    "a link out of the file": put("TeamMember", team_id=99_999),
    "a second event": lambda label, rows: rows["Event"].append(
        rows["Event"][0] | {"id": 99, "slug": "other"}
    ),
    "no event": lambda label, rows: rows.pop("Event"),
    "logins": lambda label, rows: rows.update(
        Membership=[{"id": 1, "event_id": 1, "user_id": 1, "role": "x"}]
    ),
    "an id twice": lambda label, rows: rows["Team"][1].update(id=rows["Team"][0]["id"]),
    "a team number twice": put("Team", number=2),
    "a column less": lambda label, rows: [row.pop("club") for row in rows["Team"]],
    "words for a number": put("Team", number="one"),
    "a number too large": put("LedgerLine", cents=10**30),
    "a name too long": put("Team", name="W" * 999),
    "a null letter": put("Team", name="A\0"),
    "half a letter": put("Team", name="\ud800"),
    "a list for a name": put("Team", name=["Aces"]),
    "no name": put("Team", name=None),
    "a path for an address": put("Event", slug="../backups"),
    "no address": put("Event", slug=""),
    "no address for its season": put("Season", slug=""),
    "an unknown state": put("Round", state="lunch"),
    "an unknown game": put("Event", game="poker"),
    "an unknown format": put("Level", format="lottery"),
    "an unknown season rule": put("Season", house_rules={"best_events": "many"}),
    "words for a sheet": put("SheetVersion", written="we won"),
    "words for the breaks": put("Event", breaks="lunch"),
    "a time in no zone": put("LogEntry", at="2027-03-06 13:00:00"),
    "an undo of what is never noted": undo_that_changes("Team", {"code": ["A", "B"]}),
    "a migration that never was": label_with(schema="0002_unheard_of"),
}


@pytest.fixture
def saved(hosted, file):
    with hosted.in_this_process():
        events.mid_round()
    hosted.call("export_event", SLUG, file)
    return file.read_bytes()


def refusal(laptop, file, status):
    ran = run(laptop, "import_event", file)
    assert ran.status == status, ran.err
    return ran.err


def test_a_file_that_makes_no_sense_is_refused_and_changes_nothing(laptop, file, saved):
    before = every_row(laptop)
    for what, change in EDITS.items():
        file.write_bytes(saved)
        edit(file, change)
        ran = run(laptop, "import_event", file)
        assert (what, ran.status, "damaged" in ran.err) == (what, 2, True)
    assert every_row(laptop) == before


def test_each_kind_of_wrong_file_is_told_its_cause(laptop, file, saved, tmp_path, monkeypatch):
    before = every_row(laptop)
    edit(file, put("SheetVersion", points_a=99), signed=False)
    assert "was edited" in refusal(laptop, file, 2)
    for newer in (label_with(format=2), label_with(schema="9999_to_come")):
        file.write_bytes(saved)
        edit(file, newer)
        assert "newer release" in refusal(laptop, file, 1)
    for data in (b"", b"team\nAces\n", saved[:-1], saved[: len(saved) // 2]):
        file.write_bytes(data)
        assert "not an event's file, or it was cut short" in refusal(laptop, file, 2)
    file.write_bytes(saved[:900] + bytes([saved[900] ^ 1]) + saved[901:])
    assert "damaged" in refusal(laptop, file, 2)
    assert "cannot be read" in refusal(laptop, tmp_path / "nowhere", 2)
    assert "cannot be read" in refusal(laptop, tmp_path, 2)
    laptop.call("backup", backup := tmp_path / "all.bidwhist")
    assert "This is a backup of every event" in refusal(laptop, backup, 2)
    assert "is not an event's file" in run(laptop, "export_event", "its-own", backup).err
    file.write_bytes(saved)
    ran = run(laptop, "restore", file)
    assert ran.status == 2 and "one event's file, not a backup" in ran.err
    with zipfile.ZipFile(file) as zipped:
        monkeypatch.setattr(limits, "EVENT_UNPACKED_BYTES", zipped.getinfo("rows.json").file_size - 1)
    assert "once unpacked" in refusal(laptop, file, 1)
    assert every_row(laptop) == before


def test_an_undo_in_a_file_cannot_name_a_row_that_was_here(laptop, file, saved):
    with laptop.in_this_process():
        own = {str(pk) for pk in Event.objects.get().teams.values_list("pk", flat=True)}
    edit(file, lambda label, rows: rows["Undoable"][0]["rows"]["Team"]["added"].extend([*own, "500"]))
    laptop.call("import_event", file)
    with laptop.in_this_process():
        named = Event.objects.get(slug=SLUG).undoables.last().rows["Team"]["added"]
        later = events.make_event(600, slug="later").teams.values_list("pk", flat=True)
        assert len(named) == 6 and not set(named) & {*own, *map(str, later)}


def test_the_first_releases_file_opens_and_plays_on(hosted, tmp_path):
    ran = run(hosted, "import_event", SAMPLE)
    assert "10 teams, 2 sheets" in ran.err and "Players: 0 known, 21 new." in ran.err
    assert [row["amount"] for row in hosted.export(SLUG, "money")] == ["20.00", "20.00", "20.00", "-20.00"]
    play_on(hosted.call, SLUG, tmp_path / "sheets.csv")


def test_a_file_from_before_a_migration_is_migrated(laptop, file, saved):
    def as_under_0017(label, rows):
        label["schema"] = "0017_seasons_dates_and_contacts"
        rows["LedgerLine"] = [
            line for line in rows["LedgerLine"] if line["team_id"]
        ]  # there were no expenses
        _, then = empty_file(frozenset({("tournament", label["schema"])}))
        models = {model.__name__: model for model in then.get_app_config("tournament").get_models()}
        for name in set(rows):
            if name in models:
                kept = {field.attname for field in models[name]._meta.fields}
                rows[name] = [{key: row[key] for key in row if key in kept} for row in rows[name]]
            else:
                del rows[name]

    edit(file, as_under_0017)
    assert "10 teams, 2 sheets" in run(laptop, "import_event", file).err
    with laptop.in_this_process():
        event = Event.objects.get(slug=SLUG)
        assert (event.venue, event.change_minutes, event.signups.count()) == ("The Annex", 5, 0)

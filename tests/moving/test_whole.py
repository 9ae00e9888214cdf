"""An event reads the same after a move, at any stage and in any format, and play goes on."""

import pytest
from django.apps import apps
from django.db.models import JSONField

from tests.factories import BY, tables
from tests.moving import events
from tests.moving.events import SLUG
from tests.moving.tools import every_row, move, shown
from tests.phones.phone import Phone, bid
from tests.releases import FOLDER
from tests.releases.playing import exports, play_on
from tournament.day.undo import undo
from tournament.files.moving import belongings
from tournament.files.moving.ids import IDS_INSIDE
from tournament.formats import FORMATS
from tournament.models import Clock, Event, PhoneSheet, Posting, SheetVersion, SignupRequest
from tournament.subjects.draws.actions import draw_level

pytestmark = pytest.mark.slow

TRAVEL = """Event Level LogEntry Team TeamMember Entrant Round Match Seat VoidNumber SheetVersion Posting Undoable
Clock ClockAhead ExtraTime GameClock Announcement Call Ruling PhoneSheet MoneyPlan LedgerLine
SignupRequest Acceptance Scan"""
OF_NO_EVENT = "Setup OtherName TwoPeople PlayerChange"
WITHOUT_IDS = """Event.house_rules Event.breaks Level.settled_ties Team.signed_up_as SheetVersion.written Ruling.written
PhoneSheet.rows MoneyPlan.prizes MoneyPlan.other_prizes Season.house_rules Scan.marks Scan.answers"""
MADE_AGAIN = "Undoable.shape"
UNIQUE = "Event.slug Season.slug Team.code Match.number VoidNumber.number PhoneSheet.number GameClock.number"


def names(models):
    return {model.__name__ for model in models}


def test_every_model_is_classed_as_traveling_or_staying():
    """A new one goes in a list above, or among those that stay in files/moving/belongings.py."""
    every = names(apps.get_app_config("tournament").get_models(include_auto_created=True))
    assert names(belongings.own_models()) == set(TRAVEL.split())
    staying = belongings.LOGINS | belongings.WORKED_OUT | set(OF_NO_EVENT.split())
    assert every - names(belongings.carried_models()) == staying


def test_every_field_that_could_hold_an_id_or_clash_is_provided_for():
    """A JSON field with ids needs a line in files/moving/ids.py, and a unique one its way in numbers.py."""
    carried = belongings.carried_models()
    fields = {
        f"{model.__name__}.{each.name}": each for model in carried for each in model._meta.concrete_fields
    }
    remapped = {f"{model.__name__}.{name}" for model, name in IDS_INSIDE}
    in_json = {name for name, each in fields.items() if isinstance(each, JSONField)}
    assert in_json - remapped == {*WITHOUT_IDS.split(), MADE_AGAIN}
    unique = {
        name for name, each in fields.items() if each.unique and not each.is_relation and each.name != "id"
    }
    assert unique == set(UNIQUE.split())
    assert {each.related_model for each in fields.values() if each.is_relation} <= set(carried)
    assert {model._meta.pk.name for model in carried} == {"id"}


@pytest.fixture
def stopped_clock(laptop, server_time):
    server_time.passes(minutes=1)


@pytest.mark.parametrize(
    "make",
    [
        events.signing_up,
        events.mid_round,
        events.after_a_cut,
        events.finished,
        events.in_a_line,
        events.mixer_with_a_final,
    ],
)
def test_it_reads_the_same_there_and_back_and_no_other_row_changes(hosted, laptop, file, stopped_clock, make):
    with hosted.in_this_process():
        slug = make().slug
    there, before = shown(hosted, slug), every_row(laptop)
    move(slug, hosted, laptop, file)
    assert shown(laptop, slug) == there
    after = every_row(laptop)
    assert {name: after[name][: len(rows)] for name, rows in before.items()} == before
    move(slug, laptop, hosted, file, "--replace")
    back = shown(hosted, slug, ())
    assert back == {key: there[key] for key in back}


@pytest.mark.parametrize(
    "key", [key for key, each in FORMATS.items() if not each.singles and not each.has_line]
)
def test_every_format_plays_on_to_the_same_end(hosted, laptop, file, tmp_path, key):
    with hosted.in_this_process():
        events.begun(f"Only:all:{'all' if 'knockout' in key else 3}:{key}")()
    move(SLUG, hosted, laptop, file)
    assert shown(laptop, SLUG, ["bracket"]) == shown(hosted, SLUG, ["bracket"])
    for program in (hosted, laptop):
        play_on(program.call, SLUG, tmp_path / "sheets.csv")
    assert exports(laptop.call, SLUG) == exports(hosted.call, SLUG)


def test_the_clock_runs_on_and_a_phone_goes_on_with_its_sheet(hosted, laptop, file):
    with hosted.in_this_process():
        code, clock = tables(events.mid_round(), 1)[1].team_a.code, Clock.objects.values().get()
    move(SLUG, hosted, laptop, file)
    with laptop.in_this_process():
        moved = Clock.objects.get()
        assert (moved.running_since, moved.length) == (clock["running_since"], clock["length"])
        phone = Phone(Event.objects.get(slug=SLUG).teams.get(code=code))
        assert phone.tap(1, bid("B"), id="first") is None  # sent again, and known for the same tap
        assert phone.tap(2, bid("B")) is None
        assert PhoneSheet.objects.get().rows == {"1": bid("A"), "2": bid("B")}


def test_requests_keep_their_links_their_order_and_their_partners(hosted, laptop, file):
    def requests(program):
        with program.in_this_process():
            return list(
                SignupRequest.objects.values_list("token", "partner__token", "acceptance__team__code")
            )

    with hosted.in_this_process():
        events.signing_up()
    move(SLUG, hosted, laptop, file)
    assert requests(laptop) == requests(hosted)


def test_a_posting_names_the_sheets_that_it_counted(hosted, laptop, file):
    with hosted.in_this_process():
        events.after_a_cut()
    move(SLUG, hosted, laptop, file)
    with laptop.in_this_process():
        sheets = SheetVersion.objects.filter(match__round__level__event__slug=SLUG)
        assert set(Posting.objects.filter(level__event__slug=SLUG).last().sheets) == {
            each.pk for each in sheets
        }


@pytest.mark.parametrize("backup", ["1.0.0.bidwhist", "mid-play/1.0.0.bidwhist"])
def test_the_first_releases_events_move_too(hosted, laptop, file, backup):
    hosted.call("restore", FOLDER / backup)
    with hosted.in_this_process():
        slugs = list(Event.objects.order_by("pk").values_list("slug", flat=True))
    assert slugs
    for slug in slugs:
        move(slug, hosted, laptop, file)
        assert exports(laptop.call, slug) == exports(hosted.call, slug)


def redrawn():
    event = events.drawn_event(9, "First set:all:2", slug=SLUG)
    draw_level(event.current_level(), by=BY, seed=2)
    events.withdraw_team(event.teams.first(), by=BY)
    draw_level(event.current_level(), by=BY, seed=3)


@pytest.mark.parametrize(("make", "changes"), [(redrawn, 3), (events.after_a_cut, 2)])
def test_changes_made_before_the_move_are_undone_after_it(hosted, laptop, file, make, changes):
    with hosted.in_this_process():
        make()
    move(SLUG, hosted, laptop, file)
    own = shown(laptop, "its-own", ())
    for _ in range(changes):
        for program in (hosted, laptop):
            with program.in_this_process():
                event = Event.objects.get(slug=SLUG)
                undo(event, event.undoables.first().pk, by=BY)
        assert shown(laptop, SLUG, ()) == shown(hosted, SLUG, ())
    assert shown(laptop, "its-own", ()) == own

"""Adding a file's event to those here, or putting it in the place of its own earlier copy. All or nothing."""

from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from django.contrib.auth.models import User
from django.db import connection, connections, transaction

from tournament.base.errors import Refused
from tournament.base.wording import listed
from tournament.files.moving import forgetting, joining, storing
from tournament.files.moving.belongings import Rows, own_models, read_event
from tournament.files.moving.comparing import BROUGHT_IN, Holding, Losses, losses
from tournament.files.moving.event_file import DAMAGED, EventFile, failing_as
from tournament.files.moving.ids import Ids, with_ids
from tournament.files.moving.leaving import main_event
from tournament.files.moving.numbers import make_room
from tournament.files.moving.soundness import read_through
from tournament.files.moving.undoing import reshape, still_of_use
from tournament.laptop.backups import automatic, folders, keeping
from tournament.laptop.storage.trouble import storage_trouble
from tournament.models import Event, LogEntry, Membership, Player, Role, Season, Undoable
from tournament.subjects.changes import Actor, changing, changing_the_installation, log
from tournament.subjects.draws.sheet_numbers import hold_the_numbering
from tournament.subjects.players.actions import forget_unused_players
from tournament.subjects.signups.opening import takes_signups
from tournament.subjects.staff.roles import role_at


@dataclass(frozen=True)
class Copy:
    """The same event as the file's, as it is here."""

    event: Event
    holding: Holding
    losses: Losses
    is_this_file: bool  # it came from this very file, and nothing has been done since


@dataclass
class Arrival:
    event: Event
    replaced: Copy | None
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    backup: Path | None = None


class AlreadyHere(Refused):
    def __init__(self, copy: Copy) -> None:
        super().__init__(f"“{copy.event}” is here already, as {copy.event.slug}. Nothing was changed.")
        self.copy = copy


def import_event(
    file: EventFile, *, by: Actor, director: User | None = None, expected_revision: int | None = None
) -> Arrival:
    """If the event is here already, it is replaced only at the revision whose losses the caller has seen."""
    with changing_the_installation():
        copy = _copy_here(file, director)
        if copy and copy.event.revision != expected_revision:
            raise AlreadyHere(copy)
        backup = _back_up(copy.event) if copy else None
        arrival = replace(_arrive(file, copy, by, director), backup=backup)
        automatic.back_up_soon(f"after bringing in {arrival.event}")
    if backup:
        keeping.copy_to_second_folder(backup)
    return arrival


def preview_import(file: EventFile, *, by: Actor, director: User | None = None) -> Arrival:
    """The real change, rolled back."""
    with automatic.no_backups(), changing_the_installation():
        arrival = _arrive(file, _copy_here(file, director), by, director)
        transaction.set_rollback(True)
    return arrival


def _copy_here(file: EventFile, director: User | None) -> Copy | None:
    """An event is known by the microsecond at which it was made, whatever it has been called since."""
    same = Event.objects.filter(created=file.event["created"]).order_by("pk")
    list(same.select_for_update())  # an event's lock comes before the numbering's, as in a draw
    hold_the_numbering()  # and so two files take turns
    event = same.filter(slug=file.event["slug"]).first() or same.first()
    if event is None:
        return None
    if director and role_at(event, director) != Role.DIRECTOR:
        raise Refused("This event is here already, and only one of its directors can replace it.")
    here = read_event(event.pk)
    lost = losses(here, file.rows)
    came_from_it = here[LogEntry] and here[LogEntry][-1]["text"].startswith(_logged(file))
    return Copy(event, Holding.of(here), lost, bool(came_from_it) and not lost)


def _back_up(event: Event) -> Path:
    try:
        return folders.keep_backup(f"before replacing {event}")
    except OSError as error:
        why = storage_trouble(error) or f"{error.strerror}."
        raise Refused(f"The copy here could not be backed up, so it was not replaced. {why}") from error


def _arrive(file: EventFile, copy: Copy | None, by: Actor, director: User | None) -> Arrival:
    rows: Rows = {model: [dict(row) for row in each] for model, each in file.rows.items()}
    old = copy.event if copy else None
    slug = rows[Event][0]["slug"] = old.slug if old else _free_slug(file)
    rows[Event][0]["signup_moved"] = None  # this is where it moved to
    with changing(old) if old else nullcontext(), failing_as(DAMAGED):
        forgotten = forgetting.erased_only_here(read_event(old.pk), rows) if old else {}
        theirs = {pk for each in forgotten.values() for pk in each.in_file}
        players, of_players = joining.join_players(rows, old, theirs)
        seasons, of_seasons = joining.join_seasons(rows, old)
        if old:
            storing.clear(old)
        warnings = list(make_room(rows))
        event = _store(rows, {Player: players, Season: seasons}, old)
        joining.name_as_playoff(event, rows, seasons)
        with changing(event):
            if director:
                Membership.objects.get_or_create(event=event, user=director, defaults={"role": Role.DIRECTOR})
            forgetting.erase_again(event, forgotten, players, by)
            log(event, by, " ".join([_logged(file), *warnings]))
        if old:
            forget_unused_players()
        read_through(event)
    if not old and slug != file.event["slug"]:
        warnings.insert(
            0,
            f"The address {file.event['slug']} belongs to another event here, so this one's is {slug}. "
            "Links and QR codes with the old one do not lead to it.",
        )
    if forgotten:
        event.refresh_from_db()
        of_players.append(
            f"What was erased here stays erased: {listed(list(forgotten))}. The file itself still has "
            "the names, and so may the computer that it came from."
        )
    of_signup = ["Sign-up is open, and goes on here."] if takes_signups(event) else []
    return Arrival(event, copy, [*of_players, *of_seasons, *of_signup], warnings)


def _store(rows: Rows, given: Ids, old: Event | None) -> Event:
    own = {model: rows[model] for model in own_models()} | {Undoable: still_of_use(rows)}
    moved = with_ids(own, given | {Event: {rows[Event][0]["id"]: old.pk}} if old else given)
    reshape(moved, own)
    event = moved[Event][0]
    if old:
        Event.objects.filter(pk=old.pk).update(**moved.pop(Event)[0])
    storing.insert(moved, connections[connection.alias])
    return Event.objects.get(pk=event["id"])


def _logged(file: EventFile) -> str:
    return f"{BROUGHT_IN} that was saved on {file.made:%b %d, %Y, at %H:%M:%S} UTC."


def _free_slug(file: EventFile) -> str:
    """A side event is known by its address, so it follows its main event's, and no other event takes it for its own."""
    wanted = file.event["slug"]
    main = Event.objects.filter(created=file.side_of).first() if file.side_of else None
    if main:
        wanted = f"{main.slug[:50]}-side-{wanted.rpartition('-')[2]}"[:60]
    slugs = (wanted if n == 1 else f"{wanted[:55]}-{n}" for n in count(1))
    return next(
        slug
        for slug in slugs
        if not Event.objects.filter(slug=slug).exists() and main_event(slug) in (None, main)
    )

"""Erasing a player's name and contacts from all that is stored, and leaving their results.

Every text of every model is searched, so a new field is covered without a word here.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.apps import apps
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import models
from django.db.models.functions import Cast

from tournament.base.wording import partnership_name
from tournament.models import (
    Event,
    Level,
    LogEntry,
    Match,
    OtherName,
    PairRecord,
    Player,
    PlayerChange,
    Scan,
    Season,
    Seat,
    Setup,
    SignupRequest,
    Sums,
    Team,
    TeamMember,
    TwoPeople,
    Undoable,
)
from tournament.subjects.changes import Actor, changing_many, changing_the_installation
from tournament.subjects.players.blotting import ERASED, NOT_PROSE, Blotter
from tournament.subjects.players.histories import as_seen
from tournament.subjects.players.people import phone_key
from tournament.subjects.players.traces import Traces

LOGGED = "Erased a name"  # starts a line of the log
_BY_ID_ALONE = (Player, OtherName, PlayerChange, TeamMember)  # whose row it is, is known
_WORKED_OUT = (PairRecord, Sums)  # again, from the events that are changed
_TITLED: dict[type[models.Model], str] = {
    Event: "event",
    Season: "season",
    Level: "level",
    Setup: "saved setup",
}
_TEXTS = (models.CharField, models.TextField, models.JSONField)


class _Edit(NamedTuple):
    model: type[models.Model]
    pk: int
    event: int | None
    values: dict[str, Any]


@dataclass(frozen=True)
class Erasure:
    label: str  # what stands in place of the name
    names: list[str]
    contacts: list[str]
    events: int
    staying: list[str]  # titles and logins that hold the name, and are somebody's to rename
    pictures: int


def erasure_of(player: Player) -> Erasure:
    """What erasing this player would take out, and what it would leave."""
    return what_goes(Traces(player))


def what_goes(traces: Traces) -> Erasure:
    blot = traces.blotter(None)
    titles = [
        (kind, name)
        for model, kind in _TITLED.items()
        for name in model._default_manager.values_list("name", flat=True)
    ]
    titles += [("login", name) for row in User.objects.values_list("username", "first_name") for name in row]
    staying = [f"the {kind} “{name}”" for kind, name in dict.fromkeys(titles) if blot(name) != name]
    return Erasure(
        traces.label, traces.names, traces.contacts, len(traces.events), staying, _pictures(traces).count()
    )


def _pictures(traces: Traces) -> models.QuerySet[Scan]:
    """Of their teams' sheets, and of their events' void ones, since nothing says who signed those."""
    events = {team.event_id for team in traces.teams}
    theirs = Seat.objects.filter(team__in=traces.teams).values("match")
    others = Match.objects.filter(round__level__event__in=events, number__isnull=False).exclude(pk__in=theirs)
    return Scan.objects.filter(event__in=events).filter(
        ~models.Q(number__in=others.values("number")) | models.Q(version__match__in=theirs)
    )


@changing_the_installation()
def erase_player(player: Player, *, by: Actor, expected: str) -> None:
    """It cannot be undone."""
    [player] = as_seen(expected, player)
    erase(Traces(player), by)


def changed_texts(traces: Traces) -> list[_Edit]:
    return [*_in_all_text(traces), *_on_own_teams(traces), *_in_requests(traces)]


def erase(traces: Traces, by: Actor, *, only: Event | None = None) -> None:
    """Inside a change: from everywhere, or from the text of one event."""
    player = traces.player
    edits = [edit for edit in changed_texts(traces) if only is None or edit.event == only.pk]
    notes = (only.undoables if only else Undoable.objects).exclude(deleted="")
    deletions = [
        pk
        for pk, event, deleted in notes.values_list("pk", "event", "deleted")
        if _holds(json.loads(deleted), traces, event)
    ]
    with changing_many(traces.events | {edit.event for edit in edits if edit.event}):
        player.memberships.update(name=traces.label)
        LogEntry.objects.bulk_create(
            LogEntry(event_id=pk, by=traces.blotter(pk)(by.name), text=f"{LOGGED}, now {traces.label}.")
            for pk in traces.events
        )
        _pictures(traces).filter(**{"event": only} if only else {}).delete()
        for edit in edits:
            edit.model._base_manager.filter(pk=edit.pk).update(**edit.values)
    Undoable.objects.filter(pk__in=deletions).delete()  # which would bring the name back
    _out_of_sessions(traces.blotter(None))
    player.other_names.all().delete()
    PlayerChange.objects.filter(models.Q(player=player) | models.Q(split_off=player)).delete()
    TwoPeople.objects.filter(models.Q(one=player) | models.Q(other=player)).delete()
    Player.objects.filter(pk=player.pk).update(name=traces.label, key="", phone="", email="", erased=True)


def _holds(deleted: list[dict[str, Any]], traces: Traces, event: int) -> bool:
    is_theirs = any(
        (row["model"], row["pk"]) == (Player._meta.label_lower, traces.player.pk) for row in deleted
    )
    return is_theirs or traces.blotter(event)(deleted) != deleted


def _in_all_text(traces: Traces) -> Iterator[_Edit]:
    for model in apps.get_app_config("tournament").get_models():
        fields = [field for field in model._meta.fields if _is_prose(model, field)]
        if model in (*_BY_ID_ALONE, *_WORKED_OUT) or not fields:
            continue
        rows = _that_may_hold(traces, model, fields)
        if team := _TEAM_OF.get(model.__name__):
            rows = rows.exclude(**{f"{team}__in": traces.namesakes_teams})
        event = models.F(path) if (path := _to_event(model)) else models.Value(None, models.IntegerField())
        for pk, event_id, *texts in rows.values_list(
            "pk", event, *(field.name for field in fields)
        ).iterator():
            blot = traces.blotter(event_id)
            values = {
                field.name: _fitted(field, blotted)
                for field, text in zip(fields, texts, strict=True)
                if text and (blotted := blot(text)) != text
            }
            if values:
                yield _Edit(model, pk, event_id, values)


def _that_may_hold(traces: Traces, model: type[models.Model], fields: list[Any]) -> models.QuerySet[Any]:
    """The database sifts the rows first, as the desk is waiting. JSON may spell all but ASCII letters otherwise."""
    sifts = [
        [("icontains", part) for part in re.findall("[0-9A-Za-z]+", each)] or [("icontains", "")]
        for each in (*traces.names, *(contact for contact in traces.contacts if "@" in contact))
    ]
    sifts += [
        [("regex", "[ ().-]*".join(phone_key(each)[-4:]))] for each in traces.contacts if "@" not in each
    ]
    texts = {f"{field.name}_text": Cast(field.name, models.TextField()) for field in fields}
    holds = [models.Q(*((f"{text}__{how}", part) for how, part in sift)) for text in texts for sift in sifts]
    return model._base_manager.order_by().alias(**texts).filter(models.Q(*holds, _connector=models.Q.OR))


_TEAM_OF = {"Team": "pk", "LedgerLine": "team"}  # rows that are one team's own


def _is_prose(model: type[models.Model], field: Any) -> bool:
    if not isinstance(field, _TEXTS) or field.choices or field.name in NOT_PROSE:
        return False
    if model is SignupRequest and field.name != "name":
        return False
    return (model, field.name) not in ((Undoable, "deleted"), (Scan, "note")) and not (
        model in _TITLED and field.name == "name"
    )


def _to_event(model: Any) -> str:
    """The lookup from a model to its event's id, or nothing if it belongs to none."""
    if model is Event:
        return "pk"
    keys = (field for field in model._meta.fields if field.is_relation and not field.null)
    paths = [f"{key.name}__{path}" for key in keys if (path := _to_event(key.related_model))]
    return min(paths, key=len, default="")


def _fitted(field: Any, value: Any) -> Any:
    if field.name in ("phone", "email") and ERASED in value:
        return ""
    return value[: field.max_length] if field.max_length else value


def _on_own_teams(traces: Traces) -> Iterator[_Edit]:
    """A team's contact may be theirs, so it goes unless it is known to be another player's."""
    for team in traces.teams:
        values = {key: "" for key in ("phone", "email") if not traces.is_anothers(getattr(team, key))}
        if team.name == team.players:
            values["name"] = partnership_name(
                traces.label if member.player_id == traces.player.pk else member.name
                for member in sorted(team.lineup, key=lambda member: member.position)
            )
        yield _Edit(Team, team.pk, team.event_id, values)


def _in_requests(traces: Traces) -> Iterator[_Edit]:
    for request, at, _ in traces.requests:
        values = {f"player_{at}": traces.label, f"phone_{at}": "", f"email_{at}": ""}
        yield _Edit(SignupRequest, request.pk, request.event_id, values)


def _out_of_sessions(blot: Blotter) -> None:
    """A long message waits in its reader's session."""
    for session in Session.objects.all():
        data = session.get_decoded()
        waiting = json.loads(data.pop("_messages", "[]"))
        if blot(waiting) != waiting:
            Session.objects.save(session.session_key, data, session.expire_date)

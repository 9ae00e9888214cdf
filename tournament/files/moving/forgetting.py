"""Keeping a name erased when a file that still holds it replaces the copy here.

Nothing here remembers the name. It is read from the file, where a text that both copies have differs by the erasure.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from tournament.base import limits
from tournament.files.moving.belongings import Rows
from tournament.models import Event, LogEntry, Player, SignupRequest, Team, TeamMember
from tournament.models.players import name_key
from tournament.models.teams import POSITIONS
from tournament.subjects.changes import Actor
from tournament.subjects.players.actions import add_other_names
from tournament.subjects.players.blotting import ERASED
from tournament.subjects.players.erasing import erase
from tournament.subjects.players.traces import LABEL, Traces, is_label

_LABEL = LABEL.format(r"\d+")
_BLOT = re.compile(f"({_LABEL}|{re.escape(ERASED)})")
_PLAYERS = [f"player_{at}" for at in POSITIONS]


@dataclass
class Forgotten:
    """Somebody who is erased here and named in the file."""

    names: set[str] = field(default_factory=set)
    tokens: set[str] = field(default_factory=set)  # of their sign-ups
    here: int | None = None  # the id of their erased record, if they have one
    in_file: set[int] = field(default_factory=set)  # the ids of their records there


def erased_only_here(here: Rows, file: Rows) -> dict[str, Forgotten]:
    """By what stands in place of the name."""
    found: dict[str, Forgotten] = defaultdict(Forgotten)
    for label, name, token in _differences(here, file):
        if name and is_label(label) and not is_label(name):
            found[label].names.add(name)
            found[label].tokens.add(token)
    ours, theirs = ({row["id"]: row["code"] for row in rows[Team]} for rows in (here, file))
    for member in here[TeamMember]:
        if person := found.get(member["name"]):
            keys = set(map(name_key, person.names))
            person.here = member["player_id"]
            same = [
                row
                for row in file[TeamMember]
                if theirs[row["team_id"]] == ours[member["team_id"]] and name_key(row["name"]) in keys
            ]
            # A team that has a new code is found by the name alone, unless two in the file have it.
            anywhere = [row for row in file[TeamMember] if name_key(row["name"]) in keys]
            if not same and ours[member["team_id"]] not in theirs.values() and not anywhere[1:]:
                same = anywhere
            person.in_file |= {row["player_id"] for row in same}
    return dict(found)


def _differences(here: Rows, file: Rows) -> Iterator[tuple[str, str, str]]:
    """A text here, what the file has in its place, and the token of the sign-up that it stands in."""
    teams = {row["code"]: row["signed_up_as"] for row in file[Team]}
    for row in here[Team]:
        for key in _PLAYERS:
            yield row["signed_up_as"].get(key, ""), teams.get(row["code"], {}).get(key, ""), ""
    requests = {row["token"]: [row[key] for key in _PLAYERS] for row in file[SignupRequest]}
    for row in here[SignupRequest]:  # which its sender may have sent again the other way round
        ours, theirs = [row[key] for key in _PLAYERS], requests.get(row["token"], [])
        shared = set(map(name_key, ours)) & set(map(name_key, theirs))
        differing = ([name for name in names if name_key(name) not in shared] for names in (ours, theirs))
        yield from ((label, name, row["token"]) for label, name in zip(*differing, strict=False))
    lines = _lines(file)
    for when, text in _lines(here).items():
        parts = _BLOT.split(text)
        if parts[1:] and when in lines:
            pattern = f"(.{{1,{limits.EMAIL_LENGTH}}}?)".join(map(re.escape, parts[::2]))
            if match := re.fullmatch(pattern, lines[when], re.DOTALL):
                yield from ((*pair, "") for pair in zip(parts[1::2], match.groups(), strict=True))


def _lines(rows: Rows) -> dict[object, str]:
    """A coarse clock gives several lines one instant."""
    seen: Counter[object] = Counter()
    lines: dict[object, str] = {}
    for row in rows[LogEntry]:
        seen[row["at"]] += 1
        lines[row["at"], seen[row["at"]]] = row["text"]
    return lines


def erase_again(event: Event, forgotten: dict[str, Forgotten], players: dict[int, int], by: Actor) -> None:
    """Inside the change that has stored the event. `players` has the id here of each of the file's."""
    for label, person in forgotten.items():
        asked = list(event.signups.filter(token__in=person.tokens).values_list("pk", flat=True))
        records = list(Player.objects.filter(pk__in=[players[pk] for pk in person.in_file]))
        for record in records or [Player.objects.create(name=min(person.names))]:
            add_other_names(record, person.names)
            traces = Traces(record, asked=asked, label=label)
            traces.events.add(event.pk)
            erase(traces, by, only=event)
            if person.here:
                record.memberships.update(player=person.here)

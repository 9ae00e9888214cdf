"""The backups in a folder: their names, their order, and which of them are worth keeping.

Each is numbered one past the folder's highest, and the numbers alone give the order: a laptop's clock can be wrong.
"""

import re
import shutil
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import chain, zip_longest
from pathlib import Path
from shutil import disk_usage

from django.utils.text import slugify

from tournament.base import limits
from tournament.laptop.backups.archive import SUFFIX, Snapshot
from tournament.laptop.backups.places import own_folder
from tournament.laptop.storage.files import sweep_drafts, whole_file

STAMP = "%Y%m%dT%H%M%S.%fZ"
# Release 1.0.0 gave no number. Its names begin with a digit, so they come first in any list by name.
NAME = re.compile(r"(?:backup-(?P<number>[0-9]+)-)?(?P<rest>(?P<stamp>[^-]+)-(?P<reason>.*))")

ROUTINE = "after changes"
BEFORE_RESTORE = "before a restore"
# How many of each kind are kept, by how its reason begins. No kind pushes out another.
KINDS = {ROUTINE: 20, BEFORE_RESTORE: 10, "before an upgrade": 10, "before posting": 20, "": 60}
DAYS = 30
ALWAYS = 2  # the newest, however large


@dataclass(frozen=True)
class KeptBackup:
    path: Path
    number: int
    made: datetime
    reason: str

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if self.reason.startswith(kind))


def keep_backup(reason: str, snapshot: Snapshot | None = None) -> Path:
    """Keeps the snapshot, or with none what is committed now, in this computer's folder."""
    folder = own_folder()
    folder.mkdir(parents=True, exist_ok=True)
    with snapshot or Snapshot() as data:
        path = _next_in(folder, f"{data.made.strftime(STAMP)}-{slugify(reason)[:80]}{SUFFIX}")
        with whole_file(path) as file:
            data.pack(file)
    _prune(folder)
    return path


def copy_to(folder: Path, backup: Path) -> None:
    """Copies a backup into a folder, which must exist: making it would hide that the stick was pulled out.

    The copy keeps its number, unless the folder has a higher one, as the stick from another laptop may.
    """
    name = NAME.fullmatch(backup.name)
    assert name
    path = _next_in(folder, name["rest"], at_least=int(name["number"] or 0))
    with backup.open("rb") as original, whole_file(path) as copy:
        shutil.copyfileobj(original, copy)
    _prune(folder)


def kept_in(folder: Path) -> list[KeptBackup]:
    """The backups in a folder, newest first. Files that we did not name are not ours to list or to prune."""
    kept = []
    for path in folder.glob(f"*{SUFFIX}"):
        if name := NAME.fullmatch(path.stem):
            with suppress(ValueError):
                made = datetime.strptime(name["stamp"], STAMP).replace(tzinfo=UTC)
                kept.append(
                    KeptBackup(path, int(name["number"] or 0), made, name["reason"].replace("-", " "))
                )
    return sorted(kept, key=lambda backup: (backup.number, backup.made), reverse=True)


def has_the_newest(folder: Path) -> bool:
    there = {backup.made for backup in kept_in(folder)}
    return all(newest.made in there for newest in kept_in(own_folder())[:1])


def worth_keeping(newest_first: Sequence[KeptBackup]) -> list[KeptBackup]:
    """The newest of each kind, and the last of each recent day of play and of every month.

    The most wanted come first: the newest of each of those series, then the second newest of each, and so on.
    """

    def last_of_each(period: Callable[[datetime], Hashable]) -> list[KeptBackup]:
        last: dict[Hashable, KeptBackup] = {}
        for backup in newest_first:
            last.setdefault(period(backup.made), backup)
        return list(last.values())

    series = [[each for each in newest_first if each.kind == kind][:most] for kind, most in KINDS.items()]
    series += [last_of_each(datetime.date)[:DAYS], last_of_each(lambda made: (made.year, made.month))]
    return list(dict.fromkeys(filter(None, chain(*zip_longest(*series)))))


def _with_room(folder: Path, newest_first: Sequence[KeptBackup]) -> set[KeptBackup]:
    """As many of those worth keeping as fit the limit, and half of the disk that other files leave."""
    sizes = {backup: backup.path.stat().st_size for backup in newest_first}
    room = min(limits.BACKUP_FOLDER_BYTES, (disk_usage(folder).free + sum(sizes.values())) // 2)
    replaced = [backup for backup in newest_first if backup.kind == BEFORE_RESTORE]
    kept = {*newest_first[:ALWAYS], *replaced[:1]}  # so that the last restore can always be undone
    room -= sum(sizes[backup] for backup in kept)
    for backup in worth_keeping(newest_first):
        if backup not in kept and sizes[backup] <= room:
            kept.add(backup)
            room -= sizes[backup]
    return kept


def _next_in(folder: Path, rest: str, *, at_least: int = 1) -> Path:
    number = max([at_least, *(backup.number + 1 for backup in kept_in(folder))])
    return folder / f"backup-{number:07}-{rest}"


def _prune(folder: Path) -> None:
    """Windows deletes no file that is open, as in a download. That is no failed backup: the next one tries again."""
    kept = kept_in(folder)
    with suppress(FileNotFoundError):  # another process is pruning too
        for backup in set(kept) - _with_room(folder, kept):
            with suppress(OSError):
                backup.path.unlink()
    sweep_drafts(folder)

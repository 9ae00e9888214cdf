"""The folders in which automatic backups are kept, and which of them are worth keeping."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from django.utils.text import slugify

from tournament.laptop.backups.archive import SUFFIX, write_backup
from tournament.laptop.storage.files import read_text, sweep_drafts, whole_file

STAMP = "%Y%m%dT%H%M%S.%fZ"
NEWEST = 60  # a whole Marathon makes about 20
DAYS = 30
RESTORES = 10
BEFORE_RESTORE = "before a restore"


@dataclass(frozen=True)
class KeptBackup:
    path: Path
    made: datetime
    reason: str


def own_folder() -> Path:
    return settings.HOME / "backups"


def second_folder_note() -> Path:
    """The file that names the second folder. It is outside the database, as a stick belongs to this laptop."""
    return settings.HOME / "second-folder.txt"


def second_folder() -> Path | None:
    place = read_text(second_folder_note())
    return Path(place) if place else None


def keep_backup(reason: str) -> Path:
    folder = own_folder()
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{timezone.now().strftime(STAMP)}-{slugify(reason)[:80]}{SUFFIX}"
    with whole_file(path) as file:
        write_backup(file)
    _prune(folder, sparing=path)
    return path


def copy_to(folder: Path, backup: Path) -> None:
    """Copies a backup into a folder, which must exist: making it would hide that the stick was pulled out."""
    with backup.open("rb") as original, whole_file(folder / backup.name) as copy:
        shutil.copyfileobj(original, copy)
    _prune(folder, sparing=folder / backup.name)


def kept_in(folder: Path) -> list[KeptBackup]:
    """The backups in a folder, newest first. Files that we did not name are not ours to list or to prune."""
    kept = []
    for path in sorted(folder.glob(f"*{SUFFIX}"), reverse=True):
        stamp, _, reason = path.stem.partition("-")
        with suppress(ValueError):
            made = datetime.strptime(stamp, STAMP).replace(tzinfo=UTC)
            kept.append(KeptBackup(path, made, reason.replace("-", " ")))
    return kept


def has_the_newest(folder: Path) -> bool:
    return all((folder / newest.path.name).exists() for newest in kept_in(own_folder())[:1])


def worth_keeping(newest_first: Sequence[KeptBackup]) -> set[KeptBackup]:
    """The newest, the last of each recent day of play and of every month, and what restores replaced."""
    last_of_day = {backup.made.date(): backup for backup in reversed(newest_first)}
    last_of_month = {(backup.made.year, backup.made.month): backup for backup in reversed(newest_first)}
    replaced = [backup for backup in newest_first if backup.reason == BEFORE_RESTORE]
    return {
        *newest_first[:NEWEST],
        *list(last_of_day.values())[-DAYS:],
        *last_of_month.values(),
        *replaced[:RESTORES],
    }


def _prune(folder: Path, *, sparing: Path) -> None:
    """The one just made is spared by name, in case the laptop's clock has been set back."""
    kept = kept_in(folder)
    for backup in set(kept) - worth_keeping(kept):
        if backup.path != sparing:
            backup.path.unlink(missing_ok=True)
    sweep_drafts(folder)

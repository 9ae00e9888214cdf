"""Where backups go. The choice is kept outside the database, as a stick belongs to this laptop."""

from pathlib import Path

from django.conf import settings

from tournament.laptop.storage.files import read_text, write_text


def own_folder() -> Path:
    return settings.HOME / "backups"


def second_folder() -> Path | None:
    place = read_text(_second_note())
    return Path(place) if place else None


def set_second_folder(folder: Path | None) -> None:
    write_text(_second_note(), str(folder or ""))
    _former_note().unlink(missing_ok=True)


def former_second_folder() -> str:
    """Where the computer that made a restored backup kept its copies, until the owner chooses for this one."""
    return read_text(_former_note())


def note_former_second_folder(place: str) -> None:
    write_text(_former_note(), place)


def _second_note() -> Path:
    return settings.HOME / "second-folder.txt"


def _former_note() -> Path:
    return settings.HOME / "former-second-folder.txt"

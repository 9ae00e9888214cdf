"""What the owner asks of the backups."""

from pathlib import Path

from tournament.base.errors import Refused
from tournament.laptop.backups import automatic, folders
from tournament.laptop.storage.files import write_text


def back_up_now() -> Path:
    """Makes a backup, copies it to any second folder, and returns its path."""
    backup = folders.keep_backup("asked for")
    automatic.note_success(backup)
    return backup


def choose_second_folder(place: str) -> None:
    """Proves the folder by putting a backup in it. No place at all stops the copies."""
    if place:
        folder = _folder_at(place.strip('"'))  # Windows puts quotes round a copied path
        backup = folders.keep_backup("asked for")
        try:
            folders.copy_to(folder, backup)
        except OSError as error:
            raise Refused(
                f"A backup cannot be saved in {folder}: {error.strerror}. Choose another."
            ) from None
        place = str(folder)
    write_text(folders.second_folder_note(), place)
    automatic.failures.pop("second", None)


def _folder_at(place: str) -> Path:
    try:
        folder = Path(place).expanduser()
        is_there = folder.is_absolute() and folder.is_dir()
    except (OSError, RuntimeError):
        is_there = False
    if not is_there:
        raise Refused(
            f"There is no folder {place} on this computer. Plug the stick in and give its whole path."
        )
    if folder.resolve() == folders.own_folder().resolve():
        raise Refused("That is where the backups are kept already. Choose a folder on another disk.")
    return folder

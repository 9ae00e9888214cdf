"""USB sticks that are plugged in, so that nobody has to know how to write a path."""

import os
import sys
from pathlib import Path

MOUNTED_UNDER = ("/Volumes/", "/media/", "/run/media/")


def plugged_in() -> list[Path]:
    """psutil leaves network shares out. Windows calls a USB hard disk fixed, like an inner one, so it must be typed."""
    import psutil

    return sorted(
        Path(disk.mountpoint)
        for disk in psutil.disk_partitions()
        if _is_a_stick(disk.mountpoint, set(disk.opts.split(","))) and os.access(disk.mountpoint, os.W_OK)
    )


def _is_a_stick(place: str, options: set[str]) -> bool:
    if sys.platform == "win32":
        return {"removable", "rw"} <= options  # a card reader with no card is removable, but not "rw"
    return place.startswith(MOUNTED_UNDER) and "rw" in options and "dontbrowse" not in options

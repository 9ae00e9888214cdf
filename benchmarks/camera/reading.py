"""The program's own path from a file's bytes to what the desk is told. Its process does nothing else."""

import sys
from io import BytesIO
from pathlib import Path
from time import process_time
from typing import NamedTuple

from scoring import Entry
from tournament.camera.opening import PictureFile
from tournament.camera.reading import read_picture
from tournament.models import Event
from tournament.subjects.scans.arriving import look_at


class Told(NamedTuple):
    number: int
    entry: Entry | None
    doubts: tuple[str, ...]


def read_file(slug: str, name: str, content: bytes) -> tuple[list[Told], float]:
    """Each sheet that was found, and the processor's seconds."""
    event, start = Event.objects.get(slug=slug), process_time()
    seen = [each for _, picture in PictureFile(BytesIO(content), name) for each in read_picture(picture)]
    told = [
        Told(
            each.number,
            each.reading and each.reading.entry,
            tuple(str(doubt.message) for doubt in each.doubts),
        )
        for each in look_at(event, seen)
    ]
    return told, process_time() - start


def peak_megabytes() -> float | None:
    if sys.platform != "linux":
        return None
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024

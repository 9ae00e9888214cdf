"""USB sticks that are plugged in, so that nobody has to know how to write a path."""

import os
import sys
from pathlib import Path


def plugged_in() -> list[Path]:
    if sys.platform == "win32":
        places = [Path(f"{letter}:\\") for letter in "DEFGHIJKLMNOPQRSTUVWXYZ"]
    else:
        patterns = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*")
        places = sorted(place for pattern in patterns for place in Path("/").glob(pattern))
    return [place for place in places if os.path.ismount(place) and os.access(place, os.W_OK)]

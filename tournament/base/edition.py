"""Whether this is a download, whose director has no terminal and is told of none."""

import sys
from pathlib import Path

MARK = Path(sys.prefix, "download.txt")  # packaging/build.py writes it
IS_DOWNLOAD = MARK.exists()

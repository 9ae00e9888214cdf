"""Whether this is a download, whose director has no terminal and is told of none."""

import sys
from pathlib import Path

IS_DOWNLOAD = Path(sys.prefix, "download.txt").exists()  # packaging/build.py writes it

#!/usr/bin/env python3
"""Builds the downloads, on Debian or Ubuntu: python packaging/build.py windows|macos|linux --output DIR

With `pins` it chooses the downloads' Python and libraries afresh instead. It installs its own tools in build/tools.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOOLS = HERE.parent / "build" / "tools"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["windows", "macos", "linux", "pins"])
    parser.add_argument("--output", type=Path, default=Path("dist"), help="default: %(default)s")
    options = parser.parse_args()
    if sys.platform != "linux":
        sys.exit("Every download is built on Linux.")
    try:
        if Path(sys.prefix) != TOOLS:
            python = str(_tools())
            os.execv(python, [python, __file__, *sys.argv[1:]])
        from downloads import assembling, pins

        if options.what == "pins":
            pins.choose()
        else:
            assembling.build(options.what, options.output.absolute())
    except subprocess.CalledProcessError as failure:
        sys.exit(f"This step failed, for the reason above: {' '.join(map(str, failure.cmd))}")
    except OSError as error:
        sys.exit(f"The build stopped: {error}")


def _tools() -> Path:
    python, wanted, noted = TOOLS / "bin/python", HERE / "tools.txt", TOOLS / "tools.txt"
    if not (python.exists() and noted.exists() and noted.read_bytes() == wanted.read_bytes()):
        subprocess.run([sys.executable, "-m", "venv", "--clear", TOOLS], check=True)
        pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary=:all:"]
        subprocess.run([python, *pip, "--requirement", wanted], check=True)
        noted.write_bytes(wanted.read_bytes())
    return python


if __name__ == "__main__":
    main()

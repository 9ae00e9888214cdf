"""Stores this release's data, with made-up events: `python -m tests.releases.store`.

Run it once before a release. The files of earlier releases are never made again.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.running.program import Program
from tournament import RELEASE

FOLDER = Path(__file__).parent
EXPORTS = {"demo": ("teams", "draw", "sheets", "standings"), "next": ("teams", "draw")}


def main():
    with TemporaryDirectory() as scratch:
        program = Program(Path(scratch, "home"))
        program.make_login()
        program.run("demo", "--teams", 9, "--seed", 1, "--finish")
        program.make_event("next", 5)
        program.run("backup", FOLDER / f"{RELEASE}.bidwhist")
        exports = {slug: {what: program.export(slug, what) for what in EXPORTS[slug]} for slug in EXPORTS}
    (FOLDER / f"{RELEASE}.json").write_text(json.dumps(exports, indent=1) + "\n")


if __name__ == "__main__":
    main()

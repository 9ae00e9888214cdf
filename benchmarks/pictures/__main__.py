"""Writes made-up pictures of scan sheets into a folder, each with its truth as SEED.json."""

import os
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.starting import in_a_new_process


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.pictures", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    parser.add_argument("--count", type=int, default=100)
    asked = parser.parse_args()
    os.environ.pop("DATABASE_URL", None)  # never a real event's database
    seeds = range(asked.first, asked.first + asked.count)
    with TemporaryDirectory(prefix="bidwhist-pictures-") as home:
        in_a_new_process(Path(home), "benchmarks.pictures.writing.write_pictures", asked.folder, seeds)


if __name__ == "__main__":
    main()

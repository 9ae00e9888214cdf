"""Where the data folder is."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    named = os.environ.get("BIDWHIST_HOME") or platformdirs.user_data_dir("bidwhist", appauthor=False)
    return Path(named).expanduser().absolute()

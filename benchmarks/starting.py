"""Starts Django on a scratch data folder, in a process that has not started it yet."""

import os
from pathlib import Path

import django


def time_pages(home: Path, teams: int) -> dict[str, float]:
    os.environ.update(BIDWHIST_HOME=str(home), DJANGO_SETTINGS_MODULE="tournament.config.settings")
    django.setup()
    from benchmarks.pages import Field
    from tournament.laptop.startup.prepare import prepare_home

    prepare_home()
    return Field(teams).measure()

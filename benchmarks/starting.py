"""Starts Django on a scratch data folder, in a process that has not started it yet."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import django
from django.utils.module_loading import import_string


def in_a_new_process(home: Path, function: str, *arguments: object) -> Any:
    """`function` is a dotted name, since its module cannot be imported until Django has started."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as fresh:
        return fresh.submit(_call, home, function, arguments).result()


def _call(home: Path, function: str, arguments: tuple[object, ...]) -> Any:
    os.environ.update(BIDWHIST_HOME=str(home), DJANGO_SETTINGS_MODULE="tournament.config.settings")
    django.setup()
    from tournament.laptop.startup.prepare import prepare_home

    prepare_home()
    return import_string(function)(*arguments)

"""Looking at all that an installation shows of an event, and taking an event's file apart."""

import io
import json
import re
import zipfile
from hashlib import sha256
from unittest.mock import patch

from django.apps import apps
from django.core.cache import cache
from django.core.management import CommandError, call_command
from django.test import Client

from tests.conftest import Ran
from tournament.base.errors import Refused
from tournament.day.undo import what_rests_on
from tournament.files.exports.tables import EXPORTS, export_table
from tournament.models import Event
from tournament.printing.documents import PRINTOUTS, render
from tournament.subjects.draws.journal import read_rows
from tournament.subjects.draws.new_sheets import new_sheets

_COUNTERS = re.compile(r'data-(revision|clock)="[^"]*"|name="(csrfmiddlewaretoken|token|form)" value="[^"]*"')


def run(program, *arguments):
    out, err = io.StringIO(), io.StringIO()
    with program.in_this_process():
        try:
            call_command(*map(str, arguments), stdout=out, stderr=err)
        except CommandError as error:
            return Ran(error.returncode, out.getvalue(), err.getvalue() + str(error))
    return Ran(0, out.getvalue(), err.getvalue())


def move(slug, source, target, file, *options):
    """What the import said."""
    source.call("export_event", slug, file)
    ran = run(target, "import_event", file, *options)
    assert ran.status == 0, ran.err
    return ran.err


def shown(program, slug, printouts=PRINTOUTS):
    """Every export, printout and public page, and what can be undone or is still to print."""
    cache.clear()
    with program.in_this_process(), patch("reportlab.rl_config.invariant", 1):
        event = Event.objects.get(slug=slug)
        levels, now = list(event.reached_levels()), read_rows(event)
        pages = ["", "standings.json", "rules/", "team/1/", "projector/", "signup/"]
        pages += [f"signup/{request.token}/" for request in event.signups.all()]
        return {
            **{(what, each.number): export_table(event, what, each) for what in EXPORTS for each in levels},
            **{what: _printed(event, what) for what in printouts},
            **{f"/{page}": _COUNTERS.sub("", Client().get(f"/e/{slug}/{page}").text) for page in pages},
            "undo": [(note.what, what_rests_on(note, now)) for note in event.undoables.filter(deleted="")],
            "to print": [sorted(match.number for match in new_sheets(each)) for each in levels],
        }


def _printed(event, what):
    try:
        return sha256(render(event, what)).hexdigest()
    except Refused as refusal:
        return str(refusal)


def every_row(program):
    with program.in_this_process():
        models = apps.get_app_config("tournament").get_models()
        return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}


def edit(file, change, *, signed=True):
    """Calls `change(label, tables)`, with each table as a list of rows. `signed` puts the checksum right."""
    with zipfile.ZipFile(file) as zipped:
        label, tables = (json.loads(zipped.read(name)) for name in ("event.json", "rows.json"))
    rows = {
        name: [dict(zip(t["columns"], row, strict=True)) for row in t["rows"]] for name, t in tables.items()
    }
    change(label, rows)
    data = json.dumps(
        {name: {"columns": [*t[0]], "rows": [[*row.values()] for row in t]} for name, t in rows.items()}
    )
    if signed:
        label["sha256"] = sha256(data.encode()).hexdigest()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("event.json", json.dumps(label))
        zipped.writestr("rows.json", data)

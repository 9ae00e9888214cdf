"""Stores this release's data, with made-up events: `python run.py test -n0 tests/releases/store.py`.

Run it once before a release. The files of earlier releases are never made again.
"""

import json

from tests.backups.test_pictures import photographed
from tests.moving import events
from tests.releases import FOLDER
from tournament import RELEASE
from tournament.files.exports.tables import EXPORTS
from tournament.models import Event

STAGES = (events.mid_round, events.after_a_cut, events.in_a_line, events.mixer_with_a_final, photographed)


def test_store(install):
    program = install(postgres=False)
    program.make_login()
    with program.in_this_process():
        for make in STAGES:
            Event.objects.filter(pk=make().pk).update(slug=make.__name__.replace("_", "-"))
    program.run("demo", "--teams", 9, "--seed", 1, "--finish")
    program.make_event("next", 5)
    program.run("backup", FOLDER / f"{RELEASE}.bidwhist")
    slugs = [slug for (slug,) in program.sql("SELECT slug FROM tournament_event")]
    exports = {slug: {what: program.export(slug, what) for what in EXPORTS} for slug in slugs}
    assert len(exports) == len(STAGES) + 2
    (FOLDER / f"{RELEASE}.json").write_text(
        json.dumps(exports, separators=(",", ":")) + "\n", encoding="utf-8"
    )

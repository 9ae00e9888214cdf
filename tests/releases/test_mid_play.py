"""Release 1.0.0's data in the middle of a day, with every kind of row that a migration has to carry.

`mid-play/1.0.0.bidwhist` is a backup that 1.0.0 wrote of made-up events. `1.0.0.json` beside it has what 1.0.0
showed of them, and what it showed after the commands of `play_on`.
"""

import json
import zipfile

import pytest

from tests.releases import FOLDER
from tests.releases.playing import exports, play_on
from tournament.models import Match, Player, Round
from tournament.subjects.draws.seats import players_at
from tournament.subjects.players.matching import who_are
from tournament.subjects.players.people import Person

BACKUP = FOLDER / "mid-play" / "1.0.0.bidwhist"
THEN = json.loads(BACKUP.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture(params=["data folder", "backup"])
def upgraded(install, request):
    if request.param == "backup":
        program = install()
        program.call("restore", BACKUP)
        return program
    program = install(postgres=False)
    with zipfile.ZipFile(BACKUP) as stored:
        (program.home / "bidwhist.sqlite3").write_bytes(stored.read("data.sqlite3"))
    program.run("export", "cup", "teams")
    assert len(list(program.home.glob("backups/*-before-an-upgrade.bidwhist"))) == 1
    return program


def test_it_opens_whole_and_plays_on_to_the_same_champions(upgraded, tmp_path):
    assert {slug: exports(upgraded.call, slug) for slug in THEN["opened"]} == THEN["opened"]
    with upgraded.in_this_process():
        sheets = Match.objects.exclude(sheet=None)
        assert {str(match.number): list(players_at(match).values()) for match in sheets} == THEN["names"]
        assert list(Round.objects.order_by("id").values_list("state", flat=True)) == [
            *("ended", "in_play", "in_play", "drawn"),  # all in; on the clock; tapped on a phone; untouched
            *("ended", "ended"),  # all in; its clock ended with a sheet out
            *("ended", "in_play"),  # a knockout, with a ruling in its second round
        ]
        careers = {
            name: [player.memberships.filter(seats__match__sheet__isnull=False).count() for player in players]
            for name in ("North 1", "South 1", "Sub & Co")
            if (players := Player.objects.filter(name=name))
        }
        assert careers == THEN["careers"]
        [found] = who_are([Person("sub  & CO", "313-555-0101")])
        assert found.player == Player.objects.get(name="Sub & Co")
    for slug in THEN["finished"]:
        play_on(upgraded.call, slug, tmp_path / "sheets.csv")
        assert exports(upgraded.call, slug) == THEN["finished"][slug]

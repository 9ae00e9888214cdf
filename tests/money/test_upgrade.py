"""Money that release 1.0.0 only implied becomes lines, and the cash stays what it showed."""

import sqlite3
import zipfile
from contextlib import closing

from tests.releases import FOLDER

# The event "next" has the teams with ids 10 to 14, and "demo" those from 1.
AS_STORED = """
INSERT INTO tournament_moneyplan
  (event_id, entry_fee, fee_per, boston_fee, added, sets_to_pot, house_cents, house_share, prizes)
  VALUES (2, 2500, 'player', 0, 10000, 1, 0, 0, '[]');
UPDATE tournament_team SET paid = 1 WHERE id IN (1, 10, 11, 12, 13);
INSERT INTO tournament_ledgerline
  (id, team_id, serial, at, "by", purpose, method, cents, player, payer, note, reverses_id) VALUES
  (1, 11, 1, '2026-01-01 10:00:00', 'Pat', 'entry', 'cash', 2000, 0, '', '', NULL),
  (2, 12, 1, '2026-01-01 10:01:00', 'Pat', 'entry', 'beforehand', 5000, 0, '', '', NULL),
  (3, 12, 2, '2026-01-01 10:01:00', 'Pat', 'entry', 'cash', -1000, 0, '', '', NULL),
  (4, 13, 1, '2026-01-01 10:02:00', 'Pat', 'entry', 'app', 5000, 0, '', '', NULL),
  (5, 13, 2, '2026-01-01 10:03:00', 'Pat', 'entry', 'app', -5000, 0, '', 'wrong team', 4);
"""


def test_teams_marked_as_paid_and_added_money_become_lines(install):
    program = install(postgres=False)
    database = program.home / "bidwhist.sqlite3"
    with zipfile.ZipFile(FOLDER / "1.0.0.bidwhist") as stored:
        database.write_bytes(stored.read("data.sqlite3"))
    with closing(sqlite3.connect(database)) as old:
        old.executescript(AS_STORED)
    lines = program.export("next", "money")
    assert [(line["number"], line["amount"]) for line in lines[5:]] == [
        ("", "100.00"),
        ("1", "50.00"),
        ("2", "30.00"),
        ("4", "50.00"),
    ]
    assert sum(float(line["amount"]) for line in lines) == 290
    assert [team["paid"] for team in program.export("next", "teams")] == ["yes", "yes", "no", "yes", "no"]
    assert (program.export("demo", "money"), program.export("demo", "teams")[0]["paid"]) == ([], "yes")

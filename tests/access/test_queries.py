from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.access.days import make_day
from tests.access.routes import BUTTON, ROUTES, address
from tests.access.visits import Visitor


def test_no_page_or_download_reads_players_team_by_team(owner):
    day, visitor, reads = make_day("finished"), Visitor(owner), {}
    for name, known in ROUTES.items():
        for what in known.whats if known.kind != BUTTON else ():
            with CaptureQueriesContext(connection) as queries:
                visitor.send(address(name, day, what=what))
            reads[name, what] = sum(
                '"tournament_teammember"."team_id" = ' in each["sql"] and " JOIN " not in each["sql"]
                for each in queries
            )
    assert {page: count for page, count in reads.items() if count > 2} == {}
    assert reads["team_edit", ""] == 1

import io

import pdfplumber

from tests.factories import drawn_event, finish
from tests.money.tools import all_pay, with_fees, with_shares
from tournament.printing.documents import render

AWKWARD = "=Q&A <Detroit> Đặng"


def finished_event(teams=6):
    """Two levels, with money, and names and contacts that must not go astray."""
    event = with_shares(
        with_fees(drawn_event(teams, "First set:all:2", "Final four:4:1"), boston=500), 60, 40
    )
    event.teams.update(name=AWKWARD, phone="313-555-0142", email="made.up@example.org")
    return finish(all_pay(all_pay(event), "boston"))


def pages_of(event, what, **options):
    """Each page's words in the order drawn, having checked that none runs off the paper."""
    with pdfplumber.open(io.BytesIO(render(event, what, **options))) as pdf:
        for page in pdf.pages:
            assert all(0 < c["x0"] <= c["x1"] < page.width and c["bottom"] < page.height for c in page.chars)
        return [" ".join(page.extract_text(use_text_flow=True).split()) for page in pdf.pages]

"""A ruling on paper: one half for the table to hand in with its sheet, and one for the director."""

from tournament.models import Event, Ruling
from tournament.printing.boxes import Box
from tournament.printing.document import LEFT_OUT, MARGIN, Document
from tournament.printing.fonts import missing_letters
from tournament.printing.pen import FAINT, QUIET
from tournament.subjects.floor import ruling_words
from tournament.subjects.floor.clock import round_name

LABEL = 84  # the width of a line's label
AROUND = 166  # the most height that the heading and the signatures take


def ruling_slip(event: Event, ruling: Ruling) -> bytes:
    """Each copy has a whole page if its words need more than half of one."""
    document = Document(event, f"Ruling {ruling.number}")
    lines = _lines(ruling, event)
    half = document.paper().rows(1, 1)[0].inset(MARGIN, MARGIN - 8)
    needs = [document.needs(text, half.width - LABEL, bold=True) + 2 for _, text in lines]
    page = document.bare_page()
    shares_a_page = sum(needs) + AROUND <= half.height
    if shares_a_page:
        document.line((0, page.middle), (page.right, page.middle), gray=FAINT, dashed=True)
    copies = (f"Hand this in with sheet {ruling.match.number}", "The director's copy")
    for index, copy in enumerate(copies):
        if index and not shares_a_page:
            document.bare_page()
        place = page.rows(1, 1)[index] if shares_a_page else page
        room = _draw_surround(document, ruling, place.inset(MARGIN, MARGIN - 8), copy)
        rows = room.rows_holding(needs, *(2 if len(text) > 160 else 1 for _, text in lines))
        for (label, text), box in zip(lines, rows, strict=True):
            left, right = box.cut_left(LABEL)
            stressed = label in ("Tech", "Overturned" if ruling.overturned else "Ruling")
            document.text(label, left, 11, gray=QUIET)
            document.text(text, right.inset(0, 1), 14 if stressed else 12, bold=stressed)
            document.underline(box, 0.4, FAINT)
    return document.finish()


def _draw_surround(document: Document, ruling: Ruling, room: Box, copy: str) -> Box:
    """The heading and the signatures. Gives the room between them."""
    match = ruling.match
    strip, room = document.masthead(room, document.name_and_date).cut_top(30)
    title = "Overturned ruling" if ruling.overturned else "Director's ruling"
    document.text(f"{title}: table {match.table}, {ruling.hand_name}", strip, 22, bold=True)
    strip, room = room.cut_top(20, gap=6)
    document.text(f"{round_name(match.round)} · ruling {ruling.number} · {copy}", strip, 11, valign="top")
    document.underline(strip, 1.6)

    signers = (
        f"Director: {ruling.by}",
        *(f"{document.event.words('For[ team|]')} {side.numbers}" for side in match.sides),
    )
    caption = document.needs(signers[0], room.columns(1, 1, 1, gap=18)[0].width)
    room, foot = room.cut_bottom(max(38, caption + 14), gap=4)
    for signer, box in zip(signers, foot.columns(1, 1, 1, gap=18), strict=True):
        document.signature(signer, box)
    return room


def _lines(ruling: Ruling, event: Event) -> list[tuple[str, str]]:
    rules, match = event.rules, ruling.match
    tech = rules.tech(ruling.tech)
    lines = [
        (event.words("Teams"), f"{match.side_a} against {match.side_b}"),
        (
            "Tech",
            ruling_words.tech_name(ruling, rules) + (f", on {ruling.against}" if ruling.against else ""),
        ),
        ("The rule", tech.rule if tech else ""),
        ("Standing bid", ruling_words.standing_bid(ruling)),
        ("Ruling", ruling_words.outcome(ruling, rules)),
        ("Note", ruling.note),
        ("Overturned", f"By {ruling.overturned_by}: {ruling.overturned}" if ruling.overturned else ""),
    ]
    if any(missing_letters(text) for text in (ruling.by, *(text for _, text in lines))):
        lines.append(("Left out", LEFT_OUT))
    return [(label, text) for label, text in lines if text]

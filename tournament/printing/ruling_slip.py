"""A ruling on paper: one half for the table to hand in with its sheet, and one for the director."""

from tournament.models import Event, Ruling
from tournament.printing.boxes import Box
from tournament.printing.document import MARGIN, Document
from tournament.printing.pen import FAINT, QUIET
from tournament.printing.suits import draw_suits
from tournament.subjects.floor import ruling_words
from tournament.subjects.floor.clock import round_name


def ruling_slip(event: Event, ruling: Ruling) -> bytes:
    document = Document(event, f"Ruling {ruling.pk}")
    page = document.bare_page()
    document.line((0, page.middle), (page.right, page.middle), gray=FAINT, dashed=True)
    copies = (f"Hand this in with sheet {ruling.match.number}", "The director's copy")
    for half, copy in zip(page.rows(1, 1), copies, strict=True):
        _slip(document, ruling, half.inset(MARGIN, MARGIN - 8), copy)
    return document.finish()


def _slip(document: Document, ruling: Ruling, room: Box, copy: str) -> None:
    match = ruling.match
    strip, room = room.cut_top(16)
    name, suits = strip.cut_right(56, gap=10)
    document.text(document.event.name, name, 12, bold=True, gray=QUIET)
    draw_suits(document, suits.inset(0, 2))
    strip, room = room.cut_top(30)
    title = "Overturned ruling" if ruling.overturned else "Director's ruling"
    document.text(f"{title}: table {match.table}, {ruling.hand_name}", strip, 22, bold=True)
    strip, room = room.cut_top(20, gap=6)
    document.text(f"{round_name(match.round)} · ruling {ruling.pk} · {copy}", strip, 11, valign="top")
    document.underline(strip, 1.6)

    room, foot = room.cut_bottom(38, gap=4)
    signers = (
        f"Director: {ruling.by}",
        f"For team #{match.team_a.number}",
        f"For team #{match.teams[1].number}",
    )
    for signer, box in zip(signers, foot.columns(1, 1, 1, gap=18), strict=True):
        document.signature(signer, box)

    lines = _lines(ruling, document.event)
    shares = [2 if len(text) > 160 else 1 for _, text in lines]
    for (label, text), box in zip(lines, room.rows(*shares), strict=True):
        left, right = box.cut_left(84)
        stressed = label in ("Tech", "Overturned" if ruling.overturned else "Ruling")
        document.text(label, left, 11, gray=QUIET)
        document.text(text, right.inset(0, 1), 14 if stressed else 12, bold=stressed)
        document.underline(box, 0.4, FAINT)


def _lines(ruling: Ruling, event: Event) -> list[tuple[str, str]]:
    rules, match = event.rules, ruling.match
    tech = rules.tech(ruling.tech)
    lines = [
        ("Teams", f"{match.team_a} against {match.team_b}"),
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
    return [(label, text) for label, text in lines if text]

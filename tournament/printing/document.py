"""A PDF on the event's paper: pages with a heading and a footer, filled from the top down.

document = Document(event, "Payouts")
document.start("Payouts", "Sign for your prize")
document.paragraph("…")
draw_table(document, columns, rows)
document.signature("Treasurer", document.take(40))
return document.finish()
"""

from io import BytesIO

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from tournament.base.dates import date_words
from tournament.base.wording import dotted
from tournament.models import Event
from tournament.printing.boxes import Box
from tournament.printing.fitting import LEADING, SMALLEST, wrap
from tournament.printing.fonts import font_files, printable
from tournament.printing.pen import BLACK, QUIET, Pen
from tournament.printing.suits import draw_suits

PAPERS: dict[str, tuple[float, float]] = {Event.Paper.LETTER: LETTER, Event.Paper.A4: A4}
MARGIN = 36
GUTTER = 18
LARGE_PRINT = 1.5
LEFT_OUT = "A letter or symbol is left out here, as no font on this computer has it."

rl_config.useA85 = 0  # a second encoding of each page, which only makes the file larger and slower


class Document(Pen):
    def __init__(self, event: Event, title: str, *, large: bool = False) -> None:
        self._file = BytesIO()
        self.scale = LARGE_PRINT if large else 1  # of the type in paragraphs and tables
        # Invariant: the same facts give the same bytes, from a page or from the command.
        super().__init__(Canvas(self._file, pageCompression=1, invariant=1, lang="en"), SMALLEST * self.scale)
        self.canvas.setTitle(printable(f"{title} · {event.name}"))
        self.canvas.setAuthor(printable(event.name))
        self.canvas.setSubject(printable(title))
        self.canvas.setCreator("Bid Whist Director")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.event = event
        self.large = large
        self.pages = 0
        self.room = Box(0, 0, 0, 0)  # what is left of the column being filled
        self._columns: list[Box] = []
        self._section = ("", "", False, 1)

    def paper(self, landscape: bool = False) -> Box:
        short, long = PAPERS[self.event.paper]
        return Box(0, 0, long, short) if landscape else Box(0, 0, short, long)

    def bare_page(self, *, landscape: bool = False) -> Box:
        """A new page with nothing on it. Gives the whole paper, of which a printer misses the edges."""
        if self.pages:
            self.canvas.showPage()
        self.pages += 1
        paper = self.paper(landscape)
        self.canvas.setPageSize((paper.width, paper.height))
        self.canvas.translate(0, paper.height)
        return paper

    def start(self, heading: str, note: str = "", *, landscape: bool = False, columns: int = 1) -> Box:
        """A new page under this heading, which later pages repeat. Gives the room on it."""
        self._section = (heading, note, landscape, columns)
        page = self.bare_page(landscape=landscape).inset(MARGIN, MARGIN - 6)
        page, footer = page.cut_bottom(11 * self.scale, gap=6)
        self._footer(footer)
        body = self._heading(page, heading, note)
        self.split(body, columns)
        return body

    def split(self, box: Box, columns: int) -> None:
        """Fills this part of the page next, in columns."""
        self.room, *self._columns = box.columns(*[1] * columns, gap=GUTTER)

    def turn(self) -> None:
        """Moves on to the next column, or the next page."""
        if self._columns:
            self.room = self._columns.pop(0)
        else:
            heading, note, landscape, columns = self._section
            self.start(heading, note, landscape=landscape, columns=columns)

    def take(self, height: float) -> Box:
        """The next strip down, on a new page if this one has no room for it."""
        if height > self.room.height:
            self.turn()
        strip, self.room = self.room.cut_top(min(height, self.room.height))
        return strip

    def skip(self, height: float) -> None:
        self.room = self.room.cut_top(min(height, self.room.height))[1]

    def subheading(self, text: str, size: float = 14) -> None:
        """Writes a subheading, never alone at the foot of a page."""
        self.skip(size * 0.6)
        if self.room.height < 6 * size * self.scale:
            self.turn()
        self.paragraph(text, size, bold=True)

    def paragraph(self, text: str, size: float = 11, *, bold: bool = False, gray: float = BLACK) -> None:
        size *= self.scale
        self.notice(text)
        for line in wrap(text, self.room.width, size, bold):
            strip = self.take(size * LEADING)
            self.write(line, strip.x, strip.y, size, bold, gray)
        self.skip(size * 0.4)

    def finish(self) -> bytes:
        self.canvas.showPage()
        with font_files:
            self.canvas.save()
        return self._file.getvalue()

    @property
    def name_and_date(self) -> str:
        """For paper too small for the venue and the host."""
        return dotted(self.event.name, self.event.from_day + date_words(self.event.date, weekday=False))

    def masthead(self, page: Box, title: str) -> Box:
        """The title and the suits, across the top. Gives the rest."""
        name, suits = page.cut_right(56, gap=10)
        draw_suits(self, suits.cut_top(16)[0].inset(0, 2))
        return self.headline(title, name, 16, 12, bold=True, gray=QUIET)._replace(width=page.width)

    def _heading(self, page: Box, heading: str, note: str) -> Box:
        page = self.masthead(page, self.event.name)
        if when := self.event.when_and_where:
            page = self.headline(when, page, 12 * self.scale, 10 * self.scale, gray=QUIET)
        page = self.headline(heading, page, 32, 25, bold=True)
        if note:
            page = self.headline(note, page, 16 * self.scale, 12 * self.scale, bold=True)
        strip, page = page.cut_top(4, gap=8)
        self.underline(strip, 1.6)
        return page

    def _footer(self, footer: Box) -> None:
        left, right = footer.cut_right(60)
        made_up = self.event.words(" · The teams and scores are made up") if self.event.made_up else ""
        self.text(f"Bid Whist Director{made_up}", left, 8, gray=QUIET)
        self.text(f"Page {self.pages}", right, 8, align="right", gray=QUIET)

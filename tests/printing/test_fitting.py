import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.printing.reading import layout_faults, letters_of, pages_of, text_of
from tournament.models import Event
from tournament.printing import fonts
from tournament.printing.boxes import Box
from tournament.printing.document import Document
from tournament.printing.fitting import fit
from tournament.printing.tables import Column, draw_table


@given(
    st.text("WiĐặЖ <&( ", min_size=1, max_size=243), st.integers(15, 400), st.integers(5, 90), st.booleans()
)
def test_any_text_is_all_there_and_inside_its_box(text, width, height, bold):
    document = Document(Event(name="Test"), "Test")
    document.bare_page()
    box = Box(50, 50, width, height)
    document.text(text, box, 14, bold=bold, align="center")
    (page,) = pages_of(document.finish())
    assert letters_of(page) == text.replace(" ", "")
    for char in page.chars:
        assert box.x - 0.1 <= char["x0"] and char["x1"] <= box.right + 0.1
        assert box.y - 0.1 <= char["top"] and char["bottom"] <= box.bottom + 0.1


def test_a_word_is_set_smaller_rather_than_broken():
    size, lines = fit("Championship", 40, 60, 12)
    assert lines == ["Championship"] and size < 12


def test_an_accent_typed_apart_joins_its_letter_and_unseen_marks_go():
    assert fonts.printable("Rene\u0301e\u200b\tB\x00") == "Renée B"


def test_only_letters_that_cannot_be_printed_are_named():
    assert fonts.unprintable_letters("Đặng Łukasz Жук Ω") == ""
    assert fonts.unprintable_letters("A \U0010fffd ש") == "\U0010fffdש"


def test_a_long_table_repeats_its_heading_and_keeps_every_row_and_zero():
    document = Document(Event(name="Test"), "Test")
    document.start("Long")
    draw_table(document, [Column("Name"), Column("Score")], [[f"row{n}", 0] for n in range(100)])
    pages = pages_of(document.finish())
    assert len(pages) == 3
    assert all("Long Name Score row" in text_of(page) for page in pages)
    assert all(f"row{n} 0" in text_of(pages[0], pages[1], pages[2]) for n in (0, 50, 99))
    assert text_of(*pages).count("row") == 100


def test_the_layout_check_sees_letters_that_collide_or_leave_the_page():
    document = Document(Event(name="Test"), "Test")
    document.bare_page()
    for letter, x in (("A", 100), ("B", 102), ("C", 600)):
        document.write(letter, x, 100, 12, False)
    faults = layout_faults(*pages_of(document.finish()))
    assert [fault.split(" at ")[0] for fault in faults] == ["C is off the page", "A is on B"]


def test_a_letter_that_source_sans_lacks_comes_from_an_installed_font():
    if not any(path.name == "DejaVuSans.ttf" for path in fonts._spare_files()):
        pytest.skip("This needs the font DejaVu Sans, which has a snowman.")
    document = Document(Event(name="Test"), "Test")
    document.text("A☃B", document.bare_page())
    (page,) = pages_of(document.finish())
    assert [(char["text"], "DejaVu" in char["fontname"]) for char in page.chars] == [
        ("A", False),
        ("☃", True),
        ("B", False),
    ]
    assert fonts.unprintable_letters("☃") == ""

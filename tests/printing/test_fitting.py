import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.printing.reading import bare, layout_faults, letters_of, pages_of, smallest_type, text_of
from tournament.models import Event
from tournament.printing import fonts
from tournament.printing.boxes import Box
from tournament.printing.document import Document
from tournament.printing.fitting import fit
from tournament.printing.tables import Column, draw_table


@given(
    st.text("WiĐặЖ <&( ", min_size=1, max_size=243), st.integers(15, 400), st.integers(0, 60), st.booleans()
)
def test_any_text_is_all_there_and_inside_the_box_that_it_asked_for(text, width, spare, bold):
    document = Document(Event(name="Test"), "Test")
    document.bare_page()
    box = Box(50, 50, width, document.needs(text, width, bold) + spare)
    document.text(text, box, 14, bold=bold, align="center")
    (page,) = pages_of(document.finish())
    assert bare(letters_of(page)) == bare(text)
    for char in page.chars:
        assert char["size"] >= 7.99
        assert box.x - 0.1 <= char["x0"] and char["x1"] <= box.right + 0.1
        assert box.y - 0.1 <= char["top"] and char["bottom"] <= box.bottom + 0.1


@pytest.mark.parametrize(("large", "scale", "floor"), [(False, 1, 8), (False, 0.5, 8), (True, 1.4, 12)])
def test_no_box_and_no_scale_brings_text_below_the_floor(large, scale, floor):
    document = Document(Event(name="Test"), "Test", large=large)
    document.bare_page()
    with document.moved(50, 50, scale):
        document.text("Far too many words for this box", Box(0, 0, 60, 3), 5)
        with pytest.raises(AssertionError, match="below the smallest size"):
            document.write("Small", 0, 50, 7, False)
    (page,) = pages_of(document.finish())
    assert smallest_type(page) == floor and letters_of(page).endswith("…")


def test_a_word_is_set_smaller_and_only_then_hyphenated():
    size, lines = fit("Championship", 56, 60, 12)
    assert lines == ["Championship"] and 8 < size < 12
    assert fit("Championship", 40, 60, 12) == (8, ["Champion-", "ship"])


def test_a_word_breaks_at_its_own_joints_with_no_hyphen_added():
    assert fit("Washington-Jefferson", 60, 20, 12)[1] == ["Washington-", "Jefferson"]
    assert "".join(fit("https://whist.example.org/t/", 60, 20, 12)[1]) == "https://whist.example.org/t/"


def test_an_accent_typed_apart_joins_its_letter_and_unseen_marks_go():
    assert fonts.printable("Rene\u0301e\u200b\tB\x00") == "Renée B"


def test_only_letters_that_cannot_be_printed_are_named():
    assert fonts.missing_letters("Đặng Łukasz Жук Ω") == fonts.unshaped_letters("Đặng Łukasz Жук Ω") == ""
    assert fonts.missing_letters("A \U0010fffd") == "\U0010fffd"
    assert "ש" in fonts.missing_letters("A ש") + fonts.unshaped_letters("A ש")


def test_with_no_font_for_it_an_emoji_is_left_out_and_never_an_empty_box(monkeypatch):
    monkeypatch.setattr(fonts, "_spare_files", list)
    monkeypatch.setattr(fonts, "_font_for", fonts._font_for.__wrapped__)
    document = Document(Event(name="Test"), "Test")
    document.text("Aces👍🏾🦄", document.bare_page())
    (page,) = pages_of(document.finish())
    assert [char["text"] for char in page.chars] == list("Aces")
    assert fonts.missing_letters("Aces👍🏾🦄") == "👍🦄"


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
    assert fonts.missing_letters("☃") == ""

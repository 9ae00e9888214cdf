from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.standings.prizes import Portion
from tournament.base import limits
from tournament.base.errors import Refused
from tournament.subjects.money.amounts import dollars, portion_words, read_cents, read_portion, short_dollars


@pytest.mark.parametrize(
    ("typed", "cents"),
    {
        "$20": 2000,
        "20.5": 2050,
        "1,000": 100_000,
        " $ 1,234.05 ": 123_405,
        ".75": 75,
        "20.": 2000,
        "20$": 2000,
        "5 Dollars": 500,
        "": 0,
        "0": 0,
        "19.99": 1999,
    }.items(),
)
def test_sums_are_read_as_people_type_them(typed, cents):
    assert read_cents(typed) == cents


@pytest.mark.parametrize(
    "typed",
    ["20,50", "1.000", "0,500", "-5", "$", ".", "1e3", "2 0", "٢٠", "NaN", "2\x000", "9" * 5000, "1,000,001"],
)
def test_what_is_unclear_or_too_large_is_refused(typed):
    with pytest.raises(Refused):
        read_cents(typed)


def test_a_share_needs_its_sign():
    assert read_portion("12.5 %") == Portion(share=1250)
    assert read_portion("12.5") == Portion(cents=1250)
    with pytest.raises(Refused, match="at most 100%"):
        read_portion("101%")


@given(st.integers(0, limits.CENTS), st.integers(0, 10_000))
def test_what_is_written_reads_back(cents, share):
    assert read_cents(dollars(cents)) == read_cents(short_dollars(cents)) == cents
    assert read_portion(portion_words(Portion(share=share))) == Portion(share=share)


@given(st.text() | st.text("0123456789$,.% "))
def test_any_text_gives_a_portion_or_a_refusal(typed):
    with suppress(Refused):
        assert 0 <= read_portion(typed).of(100) <= limits.CENTS

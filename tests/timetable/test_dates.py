from datetime import date, time

import pytest

from tournament.base.dates import read_date, read_time, when_words
from tournament.base.errors import Unreadable


@pytest.mark.parametrize(
    "typed",
    [
        *("2027-03-06", "2027/3/6", "3/6/2027", "03-06-2027", "3.6.27", " March 6 2027 ", "MAR. 6, 2027"),
        *("Saturday, March 6th, 2027", "sat 3/6/27", "6 March 2027", "the 6th of March, 2027", "6-Mar-2027"),
    ],
)
def test_a_date_is_read_however_it_is_spelled(typed):
    assert read_date(typed) == date(2027, 3, 6)


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("March 6", "has no year"),
        ("2/29", "has no year"),
        ("25/3/2027", "would be 3/25/2027"),
        ("2/29/2027", "not a date on the calendar"),
        ("next week", "not a date on the calendar"),
        ("0027-03-06", "Check the year"),
        ("Friday, March 6, 2027", "March 6, 2027 is a Saturday"),
    ],
)
def test_a_doubtful_date_is_refused_with_its_cure(typed, cure):
    with pytest.raises(Unreadable, match=cure):
        read_date(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("7pm", time(19)),
        ("7:30 P.M.", time(19, 30)),
        ("7.30p", time(19, 30)),
        ("19:30", time(19, 30)),
        ("09:30", time(9, 30)),
        ("10:00:00", time(10)),
        ("12 AM", time(0)),
        ("12 Noon", time(12)),
        (" ", None),
    ],
)
def test_a_time_is_read_however_it_is_spelled(typed, meant):
    assert read_time(typed) == meant


@pytest.mark.parametrize(
    ("typed", "cure"), [("7", "7 AM or 7 PM"), ("10:30", "10:30 AM or 10:30 PM"), ("7:75pm", "not a time")]
)
def test_a_doubtful_time_is_refused_with_its_cure(typed, cure):
    with pytest.raises(Unreadable, match=cure):
        read_time(typed)


def test_as_much_as_is_known_is_worded():
    assert when_words(date(2027, 3, 6), time(13)) == "Saturday, March 6, 2027, 1:00 PM"
    assert when_words(date(2027, 3, 6)) == "Saturday, March 6, 2027"
    assert when_words(None, time(0, 5)) == "12:05 AM"
    assert when_words(None) == ""

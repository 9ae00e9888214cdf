from tournament.subjects.draws.sheet_numbers import is_valid, take_numbers


def test_numbers_are_short_and_never_given_twice(db):
    numbers = take_numbers(500) + take_numbers(400)
    assert len(set(numbers)) == 900
    assert all(is_valid(number) and len(str(number)) == 4 for number in numbers)


def test_the_check_digit_catches_every_wrong_digit_and_every_swap_of_neighbors(db):
    for text in map(str, take_numbers(1500)):
        slips = {text[:i] + digit + text[i + 1 :] for i in range(len(text)) for digit in "0123456789"}
        slips |= {text[:i] + text[i + 1] + text[i] + text[i + 2 :] for i in range(len(text) - 1)}
        assert [slip for slip in slips if is_valid(int(slip))] == [text]

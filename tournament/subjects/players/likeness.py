"""Which names may be one person's. Plain values only, and no comparing of everybody with everybody."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from functools import cache, lru_cache
from itertools import product

from nicknames import NickNamer

from tournament.base.text import alphabetical

_NOT_NAMES = frozenset({"mr", "mrs", "ms", "miss", "dr", "rev", "jr", "sr", "ii", "iii"})
_SLIP = 0.85  # of difflib's ratio: one letter in seven
_NEIGHBORS = 8  # of a crowd that share a sign, each is paired with only so many

Pair = tuple[int, int]  # the lower id first


@lru_cache(maxsize=20_000)
def words_in(name: str) -> tuple[str, ...]:
    """Without case, accents or punctuation."""
    return tuple(alphabetical(re.sub(r"[-,.]", " ", name)).split())


def is_a_slip(one: str, other: str) -> bool:
    """Whether two names differ by about a letter."""
    one, other = " ".join(words_in(one)), " ".join(words_in(other))
    same_digits = re.findall(r"\d+", one) == re.findall(r"\d+", other)
    return same_digits and (
        SequenceMatcher(None, one, other).ratio() >= _SLIP or (len(one) > 6 and sorted(one) == sorted(other))
    )


def alike(names: Mapping[int, str]) -> dict[Pair, str]:
    """The pairs of ids whose names look alike, each with the reason. The surest come first."""
    words = {pk: each for pk, name in names.items() if (each := words_in(name))}
    ends = {pk: both for pk in words if (both := _first_and_last(names[pk]))}
    slips = sharing((slip, pk) for pk, each in words.items() for slip in _less_a_letter("".join(each)))
    signs = {
        "The same name": sharing((each, pk) for pk, each in words.items()),
        "The same name, turned around": sharing((tuple(sorted(each)), pk) for pk, each in words.items()),
        "The same first and last name": sharing((each, pk) for pk, each in ends.items()),
        "Almost the same spelling": ((a, b) for a, b in slips if is_a_slip(names[a], names[b])),
        "A nickname": _across(ends, ((pk, each) for pk in ends for each in _with_nicknames(*ends[pk]))),
        "An initial": _across(ends, ((pk, each) for pk in ends for each in _with_initials(*ends[pk]))),
    }
    found: dict[Pair, str] = {}
    for why, pairs in signs.items():
        for pair in pairs:
            found.setdefault(pair, why)
    return found


def sharing(signs: Iterable[tuple[object, int]]) -> Iterator[Pair]:
    """The pairs of ids that have a sign in common."""
    groups = defaultdict(list)
    for sign, pk in signs:
        groups[sign].append(pk)
    for group in (sorted(set(group)) for group in groups.values() if group[1:]):
        for at, one in enumerate(group, 1):
            yield from ((one, other) for other in group[at : at + _NEIGHBORS])


def _across(
    ends: Mapping[int, tuple[str, str]], forms: Iterable[tuple[int, tuple[str, str]]]
) -> Iterator[Pair]:
    """Pairs of which one is called by a short form of the other's name."""
    called = defaultdict(list)
    for pk, each in ends.items():
        called[each].append(pk)
    for pk, form in forms:
        for one, other in product([pk], called.get(form, [])[:_NEIGHBORS]):
            if one != other:
                yield min(one, other), max(one, other)


def _first_and_last(name: str) -> tuple[str, str] | None:
    last, _, first = name.partition(",")
    words = [word for word in (*words_in(first), *words_in(last)) if word not in _NOT_NAMES]
    return (words[0], words[-1]) if words[1:] and not any(map(str.isdigit, name)) else None


def _less_a_letter(text: str) -> Iterator[str]:
    yield text
    yield from (text[:at] + text[at + 1 :] for at, letter in enumerate(text) if not letter.isdigit())


def _with_nicknames(first: str, last: str) -> Iterator[tuple[str, str]]:
    return ((nickname, last) for nickname in sorted(_nicknames().nicknames_of(first)))


def _with_initials(first: str, last: str) -> list[tuple[str, str]]:
    return [(first[0], last), (first, last[0])]


@cache
def _nicknames() -> NickNamer:
    return NickNamer()

"""Finding a rule by the words that a player would use."""

import re
from dataclasses import dataclass

from scoring.rules.rule_book import Rules, Sections
from scoring.rules.techs import Tech

_SMALL = ("a", "an", "and", "did", "do", "he", "i", "if", "in", "is", "it", "of", "she", "the", "they", "to")
_SAME = {"trick": "book", "revok": "reneg", "widow": "kitty", "nt": "trump"}
#: Words to pass over, and stems that mean another. static/search.js is given it too.
VOCABULARY = {"small": _SMALL, "same": _SAME}


@dataclass(frozen=True)
class Found:
    techs: list[Tech]
    house_rules: list[tuple[str, str]]
    sections: list[tuple[str, list[str]]]

    @property
    def count(self) -> int:
        return len(self.techs) + len(self.house_rules) + sum(len(found) for _, found in self.sections)


def stems_of(text: str) -> set[str]:
    """Its words without their endings, so that `reneged` finds `renege`."""
    stems = (re.sub(r"(?<=\w{3})(ing|ed|es|s|e)$", "", word) for word in _words(text) if word not in _SMALL)
    return {_SAME.get(stem, stem) for stem in stems}


def terms_of(*texts: str) -> set[str]:
    """All that these texts can be found by: their stems, and their whole words for one half typed."""
    text = " ".join(texts)
    return stems_of(text).union(_words(text)).difference(_SMALL)


def tech_terms(tech: Tech) -> set[str]:
    return terms_of(tech.key, tech.name, tech.rule, tech.penalty_words, tech.keywords)


def hits(stems: set[str], terms: set[str]) -> int:
    """How many of the stems begin some term."""
    return sum(any(term.startswith(stem) for term in terms) for stem in stems)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def search(
    rules: Rules,
    query: str,
    *,
    first: Sections | None = None,
    house_rules: list[tuple[str, str]] | None = None,
) -> Found:
    """All that has every word; failing that, all that has the most of them. No words find everything.

    `first` are an event's own sections, and `house_rules` those that it has in play.
    """
    every_section = [*(first or ()), *rules.sections]
    wanted = stems_of(query)
    techs = {t: hits(wanted, tech_terms(t)) for t in rules.techs}
    sayings = {said: hits(wanted, terms_of(*said)) for said in house_rules or rules.in_words()}
    sentences = {
        line: hits(wanted, terms_of(heading, line)) for heading, lines in every_section for line in lines
    }
    best = max(bool(wanted), *techs.values(), *sayings.values(), *sentences.values())
    sections = [(heading, [s for s in lines if sentences[s] == best]) for heading, lines in every_section]
    return Found(
        [tech for tech, count in techs.items() if count == best],
        [said for said, count in sayings.items() if count == best],
        [(heading, lines) for heading, lines in sections if lines],
    )

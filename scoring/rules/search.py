"""Finding a rule by the words that a player would use."""

import re
from dataclasses import dataclass

from scoring.rules.rule_book import Rules
from scoring.rules.techs import Tech

_SAME_STEMS = {"trick": "book", "revok": "reneg", "widow": "kitty", "nt": "trump", "tie": "level"}
_SMALL_WORDS = {
    "a",
    "an",
    "and",
    "did",
    "do",
    "he",
    "i",
    "if",
    "in",
    "is",
    "it",
    "of",
    "she",
    "the",
    "they",
    "to",
}


@dataclass(frozen=True)
class Found:
    techs: list[Tech]
    house_rules: list[tuple[str, str]]
    sections: list[tuple[str, list[str]]]

    @property
    def count(self) -> int:
        return len(self.techs) + len(self.house_rules) + sum(len(found) for _, found in self.sections)


def _stems(text: str) -> set[str]:
    """Words without their endings, so that `reneged` finds `renege`."""
    words = (word for word in re.findall(r"\w+", text.casefold()) if word not in _SMALL_WORDS)
    return {_SAME_STEMS.get(stem, stem) for stem in map(_stem, words)}


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(ing|ed|es|s|e)$", "", word)


def search(rules: Rules, query: str) -> Found:
    """All that has every word; failing that, all that has the most of them. No words find everything."""
    wanted = _stems(query)

    def hits(*texts: str) -> int:
        stems = _stems(" ".join(texts))
        return sum(any(stem.startswith(word) for stem in stems) for word in wanted)

    techs = {t: hits(t.key, t.name, t.rule, t.penalty_words, t.keywords) for t in rules.techs}
    house_rules = {said: hits(*said) for said in rules.in_words()}
    sentences = {line: hits(heading, line) for heading, lines in rules.sections for line in lines}
    best = max(bool(wanted), *techs.values(), *house_rules.values(), *sentences.values())
    sections = [(heading, [s for s in lines if sentences[s] == best]) for heading, lines in rules.sections]
    return Found(
        [tech for tech, count in techs.items() if count == best],
        [said for said, count in house_rules.items() if count == best],
        [(heading, lines) for heading, lines in sections if lines],
    )

"""The players are American, and so are the pages, the printouts and the docs."""

import ast
import re

from tests.databases import CHECKOUT

BRITISH = re.compile(
    r"\b(cheques?|(un)?tick(s|ed|ing)?|add(s|ed|ing)? (it )?up|mend(s|ed|ing)?|keyed(?! by)|keying|key (it|the|them|sheets?)"
    r"|\w*(colour|honour|neighbour|favour)\w*|(penal|recogn|organ)is\w+|centre|grey|licence|e-mail|set-up"
    r"|(is|are|if|not|still|teams) level|level (on|points|totals))\b",
    re.IGNORECASE,
)


def sentences_of(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        strings = (getattr(node, "value", None) for node in ast.walk(ast.parse(text)))
        return [each for each in strings if isinstance(each, str) and " " in each]
    if path.suffix == ".js":
        return re.findall(r'["`]([^"`\n]* [^"`\n]*)["`]', text)
    return [re.sub(r"\{%.*?%\}|`[^`]*`", "", text)]


def test_no_page_printout_or_doc_uses_a_british_word():
    patterns = (
        "README.md",
        "docs/*.md",
        "templates/**/*.html",
        "static/**/*.js",
        "scoring/**/*.py",
        "tournament/**/*.py",
    )
    paths = [path for pattern in patterns for path in CHECKOUT.glob(pattern)]
    # A released migration is never edited, and a roster's reader must know every spelling.
    ours = [path for path in paths if path.parent.name not in ("migrations", "rosters")]
    found = {
        f"{path.relative_to(CHECKOUT)}: {word[0]}"
        for path in ours
        for sentence in sentences_of(path)
        for word in BRITISH.finditer(sentence)
    }
    assert found == set()
    assert len(ours) > 300

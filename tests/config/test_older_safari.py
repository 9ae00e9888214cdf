"""Older players' phones run Safari 15.0. The versions here are from MDN's browser compatibility data."""

import re
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]

# What static/older-safari.js supplies is not listed.
NOT_IN_SCRIPTS = {
    r"structuredClone\(|Object\.hasOwn\(|\.findLastIndex\(|randomUUID\(|BroadcastChannel": "15.4",
    r"\.inert\b": "15.5",
    r"\.(requestSubmit|showPicker|toSorted|toReversed|toSpliced)\(": "16",
    r"\(\?<[=!]|\bstatic \{|new FormData\(\w+, |userActivation\.|wakeLock\.": "16.4",
    r"\.(show|hide|toggle)Popover\(|URL\.canParse\(": "17",
    r"AbortSignal\.any\(|\.(groupBy|withResolvers|checkVisibility)\(": "17.4",
    r"requestIdleCallback\(|loadingdone|navigator\.vibrate\(": "none",
}
NOT_IN_STYLES = {
    r"\d[dsl]v(h|w|min|max)\b|@layer\b": "15.4",
    r"(?<![-\w])(mask[-\w]*):": "15.4, unless -webkit- comes with it",
    r"\dcq(w|h|i|b|min|max)\b|@container\b|container-type|\bsubgrid\b": "16",
    r"color-mix\(": "16.2",
    r"\dr?lh\b|@media[^{]*[<>]": "16.4",
    r"&[^{};]*\{": "16.5",
}
NOT_IN_PAGES = {r"<\w[^<>]*\s(inert|popover)[\s>=]": "15.5 or 17", r"<search\b": "17"}


def code_of(path):
    """Without comments, and without each -webkit- declaration and the plain one that follows it."""
    text = re.sub(r"/\*.*?\*/|(?<!\S)// [^\n]*", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    return re.sub(r"-webkit-([-\w]+):[^;]*;\s*\1:|(mask[-\w]*):[^;]*;\s*-webkit-\2:", "", text)


def files(pattern):
    found = sorted(CHECKOUT.glob(pattern))
    assert found
    return found


@pytest.mark.parametrize(
    ("pattern", "missing"),
    [
        ("static/**/*.js", NOT_IN_SCRIPTS),
        ("static/*.css", NOT_IN_STYLES),
        ("templates/**/*.html", NOT_IN_PAGES),
    ],
    ids=["scripts", "styles", "pages"],
)
def test_nothing_is_used_that_it_lacks(pattern, missing):
    assert [
        f"{path.name}: {used[0]} (first in Safari: {version})"
        for path in files(pattern)
        for feature, version in missing.items()
        for used in re.finditer(feature, code_of(path))
    ] == []


def test_a_selector_that_it_lacks_takes_no_other_down_with_it():
    """It drops a whole rule for one `:has()` or `:focus-visible`, so these may only add polish."""
    mixed = []
    for path in files("static/*.css"):
        for rule in re.findall(r"([^{}]+)\{", code_of(path)):
            selectors = re.split(r",(?![^()]*(?:\([^()]*\)[^()]*)*\))", rule)
            if len({bool(re.search(r":has\(|:focus-visible", each)) for each in selectors}) > 1:
                mixed.append(f"{path.name}: {rule.strip()}")
    assert mixed == []


def test_every_page_with_a_script_loads_the_stand_ins_first():
    pages = {f"{path.parent.name}/{path.name}": code_of(path) for path in files("templates/**/*.html")}
    whole = {
        name: re.findall(r"<script[^>]*>|{% include", html) for name, html in pages.items() if "<html" in html
    }
    scripted = {name: tags[0] for name, tags in whole.items() if "<script" in pages[name]}
    assert {"layout/base.html", "projector/projector.html"} <= set(scripted)
    assert [name for name, first in scripted.items() if "older-safari.js" not in first] == []

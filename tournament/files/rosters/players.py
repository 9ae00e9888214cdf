"""Two players' names out of one cell, and what in a name is worth a look."""

import re

from tournament.files.grids.cells import quoted
from tournament.files.rosters import markers

SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv|esq|ph\.?d|m\.?d)\b\.?(?! (?!and |with )\w)", re.IGNORECASE)
_JOINER = re.compile(r"(?i)\n| w/ ?|[/&+;|]| and | with ")
_WEAK_JOINERS = (re.compile(" [-–—] "), re.compile(rf",(?! ?{SUFFIX.pattern})", re.IGNORECASE))
_CONTACTS = {
    "email": r"[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}",
    "phone": r"(?<![\w+])(?:\+\d[\d ().-]{8,18}\d"
    r"|(?:1[ .-]?)?(?:\(\d{3}\) ?|\d{3}[ ./-]?)\d{3}[ .-]?\d{4}|\d{3}-\d{4})(?!\d)",
}
_AROUND_A_CONTACT = re.compile(
    r"(?i) ?[(<\[](?:[ ,;/]|cell|phone|tel|e-?mail|[.:])*[)>\]]| (?:cell|phone|tel|e-?mail)[.:]"
)


def split_players(text: str) -> list[str]:
    """The names in `Ann & Bo`, `Ann and Bo`, `Ann / Bo` or `Ann, Bo`. A `, Jr.` stays with its owner."""
    for joiner in (_JOINER, *_WEAK_JOINERS):
        if joiner.search(text):
            return [name for part in joiner.split(text) if (name := part.strip(" ,"))]
    return [text] if text else []


def is_full_name(text: str) -> bool:
    return 2 <= len(text.split()) <= 5 and not re.search(r"[\d@&/:?]|\b(?:and|[Tt]he)\b", text)


def is_pair(text: str) -> bool:
    names = split_players(text)
    return len(names) == 2 and all(len(name) > 1 and any(map(str.isalpha, name)) for name in names)


def is_plain_pair(text: str) -> bool:
    """A pair that cannot be one name, as `Hall, Marcus` and `Flint, MI` can."""
    return is_pair(text) and (bool(_JOINER.search(text)) or all(map(is_full_name, split_players(text))))


def may_be_one_name(text: str) -> bool:
    return "," in text and is_pair(text) and not is_plain_pair(text)


def without_contacts(text: str) -> tuple[str, dict[str, str]]:
    """The text without any phone number or email address, and the first of each."""
    found = {}
    for key, pattern in _CONTACTS.items():
        if match := re.search(pattern, text):
            found[key], text = match[0], re.sub(pattern, "", text)
    if found:
        text = re.sub(" +", " ", _AROUND_A_CONTACT.sub("", text)).strip(" ,;:/–—-")
    return text, found


def name_fault(name: str) -> str:
    if markers.HALF_A_NAME.holds(name):
        return f"{quoted(name)} is only part of a name. Write each player's name in full."
    if re.search(r"\$ ?[0-9]", name):
        return f"{quoted(name)} has a sum of money in it. Take that off the name."
    if markers.NO_NAME.holds(name) or (name and not any(map(str.isalnum, name))):
        return f"{quoted(name)} does not look like a player's name. Give the name."
    return ""


def garbled_fault(name: str) -> str:
    """`PeÃ±a` is what `Peña` becomes in the wrong encoding, and no name is spelled so."""
    try:
        meant = name.encode("cp1252").decode()
    except UnicodeError:
        return ""
    if meant == name:
        return ""
    return f"{quoted(name)} looks garbled, and may be {quoted(meant)}. Type it again, or save the file as CSV UTF-8."


def has_signs(name: str) -> bool:
    """Whether it holds what names do not: `$40`, `(late)`, a thumbs-up."""
    return bool(re.search(r"[$€£#%*=?!:()\[\]\u2600-\u27bf\U0001f300-\U0001faff]", name))

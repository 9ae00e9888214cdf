"""What people write beside a name, or in place of one, on a sign-up list."""

import re

from tournament.files.rosters.players import is_pair

GONE = (
    r"cancell?ed|refunded|withdrawn|withdrew|not (?:attending|coming)|(?:dropped|backed|pulled) out"
    r"|can(?:'|’|no)?t (?:make it|come)"
)
PAID = r"paid(?: in full)?|pd|unpaid|not paid"

_CONTACTS = {
    "email": re.compile(r"[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}"),
    "phone": re.compile(
        r"(?<![\w+])(?:\+\d[\d ().-]{8,18}\d|(?:1[ .-]?)?(?:\(\d{3}\) ?|\d{3}[ ./-]?)\d{3}[ .-]?\d{4}|\d{3}-\d{4})(?!\d)"
    ),
}
_LEFT_BEHIND = re.compile(
    r"(?i) ?[(<\[](?:[ ,;/]|cell|phone|tel|e-?mail|[.:])*[)>\]]| (?:cell|phone|tel|e-?mail)[.:]"
)
_MORE = r"(?: [\w$./]+){0,4}?"  # such as a date or a sum
_LAST_REMARK = re.compile(
    rf"(?i)(?<!\bnot)(?P<mark>[ ,(*–—-]{{1,4}})"
    rf"(?:(?P<paid>(?:{PAID}|owes|will pay){_MORE})|(?P<status>(?:{GONE}|wait.?list){_MORE}))[).!*]{{0,2}}$"
)
_NOBODY = re.compile(
    r"(?i)[?.–—-]+|tb[ad]|n/a|(?-i:NA)|none|nobody|unknown|partner|guest|solo|to be \w+"
    r"|(?:needs?|looking for|no|my) (?:a )?(?:one|partner|wife|husband|spouse|friend|sister|brother|cousin)\b.*"
)


def without_contacts(text: str) -> tuple[str, dict[str, str]]:
    """The text without any phone number or email address, and the first of each."""
    found = {}
    for key, pattern in _CONTACTS.items():
        if match := pattern.search(text):
            found[key], text = match[0], pattern.sub("", text)
    if found:
        text = re.sub(" +", " ", _LEFT_BEHIND.sub("", text)).strip(" ,;:/–—-")
    return text, found


def without_remarks(line: str) -> tuple[str, dict[str, str]]:
    """`Ann & Bo 313-555-0101 (paid)` as the team, and the rest by the key of its column."""
    line, found = without_contacts(line)
    for _ in range(2):
        match = _LAST_REMARK.search(line)
        # With only a space before it, the word may be part of a team's name: Get Paid.
        if match and (match["mark"].strip() or is_pair(line[: match.start()])):
            line, found = line[: match.start()], found | {str(match.lastgroup): match[str(match.lastgroup)]}
    return line, found


def is_nobody(name: str) -> bool:
    """`TBD`, `need a partner` and the like."""
    return bool(_NOBODY.fullmatch(name))

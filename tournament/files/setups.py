"""A setup as a file, to be opened on another laptop. docs/files.md describes it."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from scoring import RuleError, rules_for
from scoring.text.cells import one_of, quoted, whole_number
from tournament.base import limits
from tournament.base.errors import Refused, Unreadable
from tournament.base.text import one_line, tidy_text
from tournament.formats import FORMATS
from tournament.models import Event, MoneyPlan
from tournament.models.money import Award
from tournament.subjects.events.plans import LevelPlan, Plan, check_levels, tidy_club_words
from tournament.subjects.money.amounts import portion_words, read_cents, read_portion, short_dollars
from tournament.subjects.money.awards import checked_awards
from tournament.subjects.money.prices import require_early_price

T = TypeVar("T")
MARK, VERSION = "bid_whist_setup", 1
_KEYS = (
    MARK,
    "name",
    "game",
    "house_rules",
    "levels",
    "club_words",
    "paper",
    "phone_sheets",
    "scan_sheets",
    "money",
)
_LEVEL_KEYS = ("name", "teams", "rounds", "format")
_MONEY_KEYS = (
    "entry_fee",
    "early_fee",
    "fee_per",
    "boston_fee",
    "house",
    "prizes",
    "other_prizes",
    "sets_to_pot",
)
_KINDS = {str: "text in quotes", bool: "true or false", list: "a list in [ ]", dict: "a group in { }"}
_SAVE_AGAIN = "On the laptop that has the event, open Setup and press “Save as a file”."


def write_setup(name: str, plan: Plan) -> str:
    levels = [(each.name, each.size or "all", each.round_count or "all", each.format) for each in plan.levels]
    data = {
        MARK: VERSION,
        "name": name,
        "game": plan.game,
        "house_rules": plan.house_rules,
        "levels": [dict(zip(_LEVEL_KEYS, level, strict=True)) for level in levels],
        "club_words": plan.club_words,
        "paper": plan.paper,
        "phone_sheets": plan.phone_sheets,
    }
    if plan.scan_sheets:  # else left out, so that a release without them opens the file
        data["scan_sheets"] = True
    if plan.money:
        money = MoneyPlan(**plan.money)
        data["money"] = {
            "entry_fee": short_dollars(money.entry_fee),
            "fee_per": money.fee_per,
            "boston_fee": short_dollars(money.boston_fee),
            "house": portion_words(money.house) or "$0",
            "prizes": [portion_words(prize) or "$0" for prize in money.portions],
            "sets_to_pot": money.sets_to_pot,
        } | {key: value for key, value in _extras(money).items() if value}
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def _extras(money: MoneyPlan) -> dict[str, object]:
    """Written only where they are used, so that a plain setup stays short."""
    return {
        "early_fee": money.early_fee and short_dollars(money.early_fee),
        "other_prizes": [{"for": won_by, "prize": what} for won_by, what in money.other_prizes],
    }


def read_setup(content: bytes) -> tuple[str, Plan]:
    """The setup's name and its plan, which is fit to make an event from. Anything else is Unreadable."""
    data = _parsed(content)
    with _at("The setup file cannot be used"):
        _require_known(data, _KEYS)
        settings = {key: _text(key, value) for key, value in _part(data, "house_rules", dict, {}).items()}
        rules = rules_for(_part(data, "game", str), settings)
        levels = [_level(each, number) for number, each in enumerate(_part(data, "levels", list), 1)]
        check_levels(levels)
        plan = Plan(
            rules.game.key,
            rules.settings,
            levels,
            _choice(data, "paper", Event.Paper.values),
            _part(data, "phone_sheets", bool, False),
            _money(_part(data, "money", dict, {})),
            tidy_club_words(_part(data, "club_words", str, "")),
            _part(data, "scan_sheets", bool, False),
        )
        return _name(data, ""), plan


def _parsed(content: bytes) -> dict[str, Any]:
    if len(content) > limits.SETUP_BYTES:
        raise Unreadable(
            f"This is no setup file: it is larger than {limits.SETUP_BYTES // 1024} KB. {_SAVE_AGAIN}"
        )
    try:
        data = json.loads(content, object_pairs_hook=_once_each)
    except (ValueError, RecursionError) as error:
        if MARK.encode() not in content.replace(b"\0", b""):
            raise Unreadable(f"This is no setup file. {_SAVE_AGAIN}") from error
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        fault = "is not saved as UTF-8" if isinstance(error, UnicodeError) else f"is damaged{where}"
        raise Unreadable(f"The setup file {fault}. {_SAVE_AGAIN}") from error
    version = whole_number(str(data.get(MARK))) if isinstance(data, dict) else None
    if version is None or version < 1:
        raise Unreadable(f'This is no setup file: it does not say "{MARK}": {VERSION}. {_SAVE_AGAIN}')
    if version > VERSION:
        raise Unreadable(
            "This setup was saved by a newer Bid Whist Director. Install that on this laptop too."
        )
    return dict(data)


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    group: dict[str, Any] = {}
    for key, value in pairs:
        if key in group:
            raise Unreadable(f"The setup file gives {quoted(key)} twice. Keep one.")
        group[key] = value
    return group


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except (Refused, RuleError) as fault:
        raise Unreadable(f"{place}. {fault}") from fault


def _require_known(group: Mapping[str, Any], keys: Collection[str]) -> None:
    for key in group:
        if key not in keys:
            raise Refused(f"{quoted(key)} is unknown. It may be {one_of(keys)}.")


def _part(group: Mapping[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    """With no default, it is needed."""
    value = default if group.get(key) is None else group[key]
    if value is None:
        raise Refused(f'"{key}" is missing.')
    if not isinstance(value, kind):
        raise Refused(f'"{key}" must be {_KINDS[kind]}.')
    return value


def _name(group: Mapping[str, Any], default: str | None = None) -> str:
    name = one_line(_part(group, "name", str, default))
    return tidy_text(name, "its name", most=limits.NAME_LENGTH, needed=default is None)


def _choice(group: Mapping[str, Any], key: str, values: list[str]) -> str:
    """The first of `values` is the default."""
    text = _part(group, key, str, values[0])
    if (value := text.strip().lower()) not in values:
        raise Refused(f'"{key}" must be {one_of(filter(None, values))}, not {quoted(text)}.')
    return value


def _text(key: str, value: object) -> str:
    """A number, or true or false, may be written without quotes."""
    if not isinstance(value, str | int | float):
        raise Refused(f"{quoted(key)} must be a number, or text in quotes.")
    return str(value)


def _level(level: object, number: int) -> LevelPlan:
    with _at(f"Look at level {number}"):
        if not isinstance(level, dict):
            raise Refused(f"It must be {_KINDS[dict]}.")
        _require_known(level, _LEVEL_KEYS)
        name = _name(level)
        return LevelPlan(
            name, _count(level, "teams"), _count(level, "rounds"), _choice(level, "format", list(FORMATS))
        )


def _count(level: Mapping[str, Any], key: str) -> int | None:
    text = _text(key, level.get(key, "")).strip().lower()
    if (number := whole_number(text)) is None and text != "all":
        raise Refused(f'"{key}" must be a whole number, or "all".')
    return number


def _award(award: object) -> Award:
    if not isinstance(award, dict):
        raise Refused(f"Each must be {_KINDS[dict]}.")
    _require_known(award, ("for", "prize"))
    return Award(_text("for", award.get("for", "")).strip().lower(), one_line(_part(award, "prize", str)))


def _money(money: Mapping[str, Any]) -> dict[str, Any]:
    def read(key: str, reader: Callable[[str], T], value: object) -> T:
        with _at(f'Look at "{key}"'):
            return reader(_text(key, value))

    if not money:
        return {}
    _require_known(money, _MONEY_KEYS)
    prizes = _part(money, "prizes", list, [])
    if len(prizes) > limits.PRIZES:
        raise Refused(f"There may be up to {limits.PRIZES} prizes, not {len(prizes)}.")
    house = read("house", read_portion, money.get("house", ""))
    entry_fee, early_fee = (read(key, read_cents, money.get(key, "")) for key in ("entry_fee", "early_fee"))
    with _at('Look at "early_fee"'):
        require_early_price(entry_fee, early_fee)
    with _at('Look at "other_prizes"'):
        other_prizes = checked_awards(map(_award, _part(money, "other_prizes", list, [])))
    return {
        "entry_fee": entry_fee,
        "early_fee": early_fee,
        "other_prizes": other_prizes,
        "fee_per": _choice(money, "fee_per", MoneyPlan.Per.values),
        "boston_fee": read("boston_fee", read_cents, money.get("boston_fee", "")),
        "sets_to_pot": _part(money, "sets_to_pot", bool, True),
        "house_cents": house.cents,
        "house_share": house.share,
        "prizes": [list(read("prizes", read_portion, prize)) for prize in prizes],
    }

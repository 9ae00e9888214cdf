"""What still keeps a level from being posted."""

from itertools import groupby

from tournament.base.errors import Refused
from tournament.base.wording import listed
from tournament.formats import FORMATS
from tournament.models import Event, Level, Match, Scan
from tournament.subjects.draws.actions import round_to_draw

_NAMED_IN_FULL = 12  # more tables than this in one round are given by their numbers alone


def require_every_sheet(level: Level, *, overlook_disputes: bool = False) -> None:
    """Refuses, with every reason, while anything holds the level up."""
    if reasons := hold_ups(level, overlook_disputes=overlook_disputes):
        raise Refused(*reasons)


def hold_ups(level: Level, *, overlook_disputes: bool = False) -> list[str]:
    """Each missing sheet, disputed sheet and undrawn round, in words. Provisional standings may overlook disputes."""
    if not level.rounds.exists():
        return [f"The {level} is not drawn yet. Draw it first."]
    out = list(Match.objects.of_level(level).not_in().in_full().in_order())
    pictured = _pictured(level, out) if out else []
    out = [match for match in out if match not in pictured]
    if FORMATS[level.format].has_line:  # it ends when it is posted, and the games not played are dropped
        if not pictured and not Match.objects.of_level(level).exclude(sheet=None).exists():
            return [f"No sheet of the {level} is in yet. Enter the games that were played first."]
        out = [match for match in out if match.sheet]
    reasons = [
        f"{match}: sheet {match.number} is disputed ({match.side_a} against {match.side_b}). "
        "Settle it at the desk."
        for match in out
        if match.is_disputed and not overlook_disputes
    ]
    if pictured:
        reasons.append(
            f"Waiting at the camera desk, and not in until accepted there: "
            f"{listed([f'table {m.table} of {str(m.round).lower()}' for m in pictured], _NAMED_IN_FULL)}."
        )
    for round_, group in groupby((match for match in out if not match.sheet), key=lambda match: match.round):
        missing = list(group)
        if len(missing) > _NAMED_IN_FULL:
            tables = ", ".join(str(match.table) for match in missing)
            reasons.append(
                f"{level}, {str(round_).lower()}: {len(missing)} sheets are missing, tables {tables}."
            )
        else:
            reasons += [f"{m}: sheet {m.number} is missing ({m.side_a} against {m.side_b})." for m in missing]
    if not reasons and (due := round_to_draw(level)):
        reasons.append(f"Round {due} of the {level} is not drawn yet. Draw it, and play it.")
    return reasons


def _pictured(level: Level, out: list[Match]) -> list[Match]:
    """The missing sheets whose pictures wait. Those games were played, so not even a line's end drops them."""
    numbers = set(Scan.objects.waiting().of_level(level).values_list("number", flat=True))
    return [match for match in out if not match.sheet and match.number in numbers]


def level_to_post(event: Event) -> Level | None:
    """The level to post next: one that a change has left with a tie, or else the one in play."""
    return event.reached_levels().filter(stale=True).first() or event.current_level()

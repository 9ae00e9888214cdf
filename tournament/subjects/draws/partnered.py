"""Single players as the teams of a later level. Each team goes by its first player's id and number."""

from collections.abc import Sequence

from tournament.base.wording import partnership_name
from tournament.formats import FORMATS
from tournament.formats.draw import DrawTeam
from tournament.models import Entrant, Level


def is_partnered(level: Level) -> bool:
    """Whether people who entered alone play this level as teams."""
    return level.event.singles and not FORMATS[level.format].singles


def seed_entrants(level: Level, ids: Sequence[int]) -> None:
    """Puts these in the level, best first. Where they are to be teams, the first plays with the last, and so on."""
    teams = len(ids) // 2 if is_partnered(level) else len(ids)
    Entrant.objects.bulk_create(
        Entrant(level=level, team_id=pk, seed=seed, partner_of_id=ids[-seed] if seed > teams else None)
        for seed, pk in enumerate(ids, 1)
    )


def as_one(first: DrawTeam, second: DrawTeam) -> DrawTeam:
    """It cannot move if either cannot, and it has left if either has."""
    return first._replace(
        name=partnership_name((first.name, second.name)),
        club=first.club if first.club == second.club else "",
        stays=first.stays or second.stays,
        left=first.left or second.left,
        partner=second.number,
        title=partnership_name((str(first), str(second))),
    )

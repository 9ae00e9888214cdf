"""Requests that look like a team or a player who is already on the list, or earlier in line. For staff alone."""

from tournament.base.text import alphabetical
from tournament.models import Team
from tournament.subjects.signups.line import Line


def likely_doubles(line: Line) -> dict[int, str]:
    """By a request's id, why it may be there twice."""
    seen: dict[str, str] = {}
    for team in line.event.teams.with_players().defer("signed_up_as"):
        where = f"is already on the list as {team}" if team.name in team.player_names else f"is on {team}"
        gone = "" if team.is_playing else f" ({Team.Status(team.status).label.lower()})"
        seen |= {_key(name): f"{where}{gone}" for name in team.player_names}
        seen.setdefault(_key(team.name), f"is already on the list as {team}{gone}")
    doubles = {}
    for request in line.requests:
        names = [name for name in (request.player_1, request.player_2, request.name) if name]
        was_accepted = request.state == request.State.ACCEPTED  # so the team that it finds is its own
        if not was_accepted and (name := next((name for name in names if _key(name) in seen), "")):
            doubles[request.pk] = f"{name} {seen[_key(name)]}."
        for name in names:
            seen.setdefault(_key(name), "is also earlier in this line")
    return doubles


def _key(name: str) -> str:
    """The same whatever the case, accents, punctuation and order of the words."""
    return " ".join(sorted(alphabetical(name).split())) or name

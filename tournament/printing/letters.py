"""Tells the director which names this computer cannot print right."""

from tournament.models import Event
from tournament.printing.fonts import unprintable_letters

MOST_NAMED = 10


def letter_warnings(event: Event) -> list[str]:
    names = [("The event's name", event.name)]
    names += [(f"The level {name}", name) for name in event.planned_levels().values_list("name", flat=True)]
    for team in event.teams.with_players():
        number, name, players = team.number, team.name, team.player_names
        names.append((f"Team #{number} {name}", "".join([name, *players])))
    warnings = [
        f"{whose}: {' '.join(letters)} will not print right on this computer. "
        "Spell the name in Latin letters, or write it in by hand."
        for whose, text in names
        if (letters := unprintable_letters(text))
    ]
    if len(warnings) > MOST_NAMED:
        warnings[MOST_NAMED:] = [f"The same holds for {len(warnings) - MOST_NAMED} more."]
    return warnings

"""Tells the director which names this computer cannot print right."""

from tournament.models import Event
from tournament.printing.fonts import missing_letters, unshaped_letters

MOST_NAMED = 10


def letter_warnings(event: Event) -> list[str]:
    names = [("The event's name", event.name), ("The venue", event.venue), ("The host", event.host)]
    names += [(f"The level {name}", name) for name in event.planned_levels().values_list("name", flat=True)]
    for team in event.teams.with_players():
        names.append((f"{event.words('Team')} {team}", " ".join([team.name, *team.player_names, team.club])))
    warnings = [
        f"{whose}: {faults} Spell the name in Latin letters, or write it in by hand."
        for whose, text in names
        if (faults := _faults(text))
    ]
    if len(warnings) > MOST_NAMED:
        warnings[MOST_NAMED:] = [f"The same holds for {len(warnings) - MOST_NAMED} more."]
    return warnings


def _faults(text: str) -> str:
    faults = (
        (missing_letters(text), "is left out on paper, as no font on this computer has it."),
        (unshaped_letters(text), "will not print right on this computer."),
    )
    return " ".join(f"{' '.join(letters)} {words}" for letters, words in faults if letters)

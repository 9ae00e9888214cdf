"""Changing an event's game, which can be done until the first score."""

from collections.abc import Mapping

from scoring import TOURNAMENT_RULES
from tournament.base.errors import Refused
from tournament.day.cuts import Recut
from tournament.day.house_rules import adopt_rules, change_house_rules
from tournament.models import Event, Match, PhoneSheet, Ruling, SheetVersion
from tournament.subjects.changes import Actor, changing
from tournament.subjects.draws.journal import undoable
from tournament.subjects.events.plans import checked_rules


def why_the_game_stays(event: Event) -> str:
    """The score that has been made in this game, in words; empty if there is none. A forfeit is none."""
    matches = Match.objects.of_event(event)
    if SheetVersion.objects.filter(match__in=matches, forfeit="").exists():
        return "A score sheet is in, so the game can no longer be changed."
    if ruling := Ruling.objects.filter(match__in=matches, overturned="").exclude(written={}).first():
        return f"A ruling at {ruling.match} has scored a hand. To change the game, first overturn it under Rulings."
    return ""


def shared_settings(event: Event) -> dict[str, str]:
    """The event's values of the house rules that every game has."""
    return {rule.key: event.rules[rule.key] for rule in TOURNAMENT_RULES}


def change_game(
    event: Event,
    game: str,
    settings: Mapping[str, str],
    *,
    by: Actor,
    reason: str = "",
    recut: Recut = Recut.AFRESH,
) -> bool:
    """Makes it this game under these house rules, and says whether anything changed.

    The draw, its sheet numbers, forfeits and the tournament's own rules stay. Hands tapped on phones are cleared.
    """
    with changing(event):
        event.refresh_from_db()
        if game == event.game:
            return change_house_rules(event, settings, by=by, reason=reason, recut=recut)
        if why := why_the_game_stays(event):
            raise Refused(why)
        rules = checked_rules(game, {**shared_settings(event), **settings})
        drafts = PhoneSheet.objects.filter(match__in=Match.objects.of_event(event))
        with undoable(event, by, "the change of the game", deleting=drafts.all()):
            drafts.delete()
            words = f"Changed the game from {event.rules.game.title} to {rules.game.title}."
            adopt_rules(event, rules, words, by=by, reason=reason, recut=recut)
        return True

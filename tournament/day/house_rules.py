"""Changing the house rules. Once a sheet is in, that is a correction of every sheet."""

from collections.abc import Mapping, Sequence

from scoring import Rules, score_sheet
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.day.cuts import Recut
from tournament.day.levels import change_levels
from tournament.day.posting import post_again
from tournament.formats import FORMATS
from tournament.laptop.backups.automatic import back_up_before
from tournament.models import Event, Level, Match, Source
from tournament.subjects.changes import Actor, log
from tournament.subjects.draws.actions import drop_rounds_after, follow_results
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.rounds import BEGUN, by_table
from tournament.subjects.events.plans import LevelPlan, checked_rules
from tournament.subjects.money.accounts import plan_of
from tournament.subjects.sheets.versions import add_version, outcome, ruled_hands


def rules_are_locked(event: Event) -> bool:
    """Whether a sheet is in, after which changing a house rule is a correction."""
    return Match.objects.of_event(event).exclude(sheet=None).exists()


def rules_in_use(event: Event) -> set[str]:
    """The formats' own house rules under which a sheet has been played."""
    played = Match.objects.of_event(event).exclude(sheet=None).values_list("round__level__format", flat=True)
    return {key for each in set(played) for key in FORMATS[each].house_rules}


def change_levels_and_rules(
    event: Event, plans: Sequence[LevelPlan], settings: Mapping[str, str], *, by: Actor, reason: str = ""
) -> None:
    """Changes the levels and their formats' rules as one. Only a rule that has been played under needs a reason."""
    with undoable(event, by, "the change of the levels"):
        event.refresh_from_db()
        change_levels(event, plans, by=by)
        if all(settings.get(key, event.rules[key]) == event.rules[key] for key in rules_in_use(event)):
            reason = reason or "Set for a level that has no sheet yet."
        change_house_rules(event, settings, by=by, reason=reason)


def change_house_rules(
    event: Event, settings: Mapping[str, str], *, by: Actor, reason: str = "", recut: Recut = Recut.AFRESH
) -> bool:
    """Changes the rules, if they differ, and says whether they did.

    Every sheet is scored again. One that no longer fits is parked, or if posted refuses the change.
    """
    with undoable(event, by, "the change of the house rules"):
        event.refresh_from_db()
        rules = checked_rules(event.game, {**event.house_rules, **settings})
        if rules.settings == event.rules.settings:
            return False
        before = event.rules.in_words()
        changed = [f"{label}: {words}" for label, words in rules.in_words() if (label, words) not in before]
        adopt_rules(
            event, rules, " ".join(["Changed the house rules.", *changed]), by=by, reason=reason, recut=recut
        )
        return True


def adopt_rules(event: Event, rules: Rules, words: str, *, by: Actor, reason: str, recut: Recut) -> None:
    """Stores these rules and scores every sheet by them, inside its caller's change. `words` go in the log."""
    require_bostons_for_the_pot(event, rules)
    reason = tidy_text(reason, "the reason for changing the rules now", needed=rules_are_locked(event))
    if rules_are_locked(event):
        back_up_before("changing the house rules")
    was_by_table = {level.pk for level in event.reached_levels() if by_table(level)}
    event.game, event.house_rules = rules.game.key, rules.settings
    event.save(update_fields=["game", "house_rules"])
    log(event, by, words + (f" Reason: {reason}" * bool(reason)))
    for match in (
        Match.objects.of_event(event).filter(sheet__dispute="").in_full().prefetch_related("rulings")
    ):
        match.round.level.event = event
        _score_again(match, rules, by, reason)
    for level in event.reached_levels():
        if by_table(level) != (level.pk in was_by_table):
            _keep_only_round_one(level, by)
        follow_results(level, by=by)
        if level.is_posted:
            post_again(level, by=by, recut=recut)


def require_bostons_for_the_pot(event: Event, rules: Rules) -> None:
    if plan_of(event).boston_fee and not rules.game.has_bostons:
        raise Refused(
            "This event has a Boston pot, and those rules count no Bostons. "
            "First clear the pot's price under Money, after refunding any stakes."
        )


def _keep_only_round_one(level: Level, by: Actor) -> None:
    """Single games and series are seated alike only in their first round."""
    if level.rounds.filter(number__gt=1, state__in=BEGUN).exists():
        raise Refused(
            f"The {level} is past its first round, so it is too late to change between single games and series."
        )
    drop_rounds_after(level, 1, by=by)


def _score_again(match: Match, rules: Rules, by: Actor, reason: str) -> None:
    stored = match.sheet
    assert stored is not None
    score = score_sheet(stored.entry, rules, ruled_hands(match))
    if score.problems:
        trouble = score.problems[0].message
        if match.round.level.is_posted:
            raise Refused(
                f"Sheet {match.number} ({match}) is posted, and does not fit the new rules. {trouble} "
                "Keep the rules; or first correct that sheet at the desk, accepting it as written."
            )
        why = f"It does not fit the changed house rules. {trouble}"
        add_version(match, stored.entry, None, by=by, source=Source.RULES, dispute=why)
    elif outcome(score) != outcome(stored):
        add_version(
            match, score.entry, score, by=by, source=Source.RULES, reason=reason, signed=stored.signed
        )

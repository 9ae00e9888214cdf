"""Changing the house rules. Once a sheet is in, that is a correction of every sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from scoring import RuleError, Rules, rules_for, score_sheet
from tournament.base.errors import Refused
from tournament.base.text import tidy_text
from tournament.day.cuts import Recut
from tournament.day.posting import post_again
from tournament.laptop.backups.automatic import back_up_before
from tournament.models import Event, Match, Source
from tournament.subjects.changes import Actor, log
from tournament.subjects.draws.actions import follow_results
from tournament.subjects.draws.journal import undoable
from tournament.subjects.sheets.versions import add_version, outcome, result_words, ruled_hands


@dataclass
class RuleChange:
    """What a change of the house rules does, each in a line of words."""

    rules: list[str] = field(default_factory=list)
    rescored: list[str] = field(default_factory=list)
    parked: list[str] = field(default_factory=list)


def rules_are_locked(event: Event) -> bool:
    """Whether a sheet is in, after which changing a house rule is a correction."""
    return Match.objects.of_event(event).exclude(sheet=None).exists()


def change_house_rules(
    event: Event, settings: Mapping[str, str], *, by: Actor, reason: str = "", recut: Recut = Recut.AFRESH
) -> RuleChange:
    """Changes the rules and scores every sheet again. One that no longer fits is parked, or if posted refuses it."""
    with undoable(event, by, "the change of the house rules"):
        event.refresh_from_db()
        try:
            rules = rules_for(event.game, {**event.house_rules, **settings})
        except RuleError as error:
            raise Refused(str(error)) from error
        before = dict(event.rules.in_words())
        change = RuleChange(
            [f"{label}: {words}" for label, words in rules.in_words() if before[label] != words]
        )
        if not change.rules:
            return change
        reason = tidy_text(reason, "the reason for changing the rules now", needed=rules_are_locked(event))
        if rules_are_locked(event):
            back_up_before("changing the house rules")
        event.house_rules = rules.settings
        event.save(update_fields=["house_rules"])
        log(
            event,
            by,
            f"Changed the house rules. {' '.join(change.rules)}" + (f" Reason: {reason}" * bool(reason)),
        )
        for match in (
            Match.objects.of_event(event).filter(sheet__dispute="").in_full().prefetch_related("rulings")
        ):
            match.round.level.event = event
            _score_again(match, rules, change, by, reason)
        for level in event.reached_levels():
            follow_results(level, by=by)
            if level.is_posted:
                post_again(level, by=by, recut=recut)
        return change


def _score_again(match: Match, rules: Rules, change: RuleChange, by: Actor, reason: str) -> None:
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
        change.parked.append(f"{match}: {trouble}")
        why = f"It does not fit the changed house rules. {trouble}"
        add_version(match, stored.entry, None, by=by, source=Source.RULES, dispute=why)
    elif outcome(score) != outcome(stored):
        change.rescored.append(
            f"{match}: {result_words(match, score)}. Before, {result_words(match, stored)}."
        )
        add_version(
            match, score.entry, score, by=by, source=Source.RULES, reason=reason, signed=stored.signed
        )

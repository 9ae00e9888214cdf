"""Two teams sat in each other's seats: the draw is changed to say what happened."""

from itertools import chain

from tournament.base.errors import Refused
from tournament.base.wording import numbered
from tournament.formats.draw import DrawRound, Line
from tournament.formats.pairing.values import BYE, Pair, Table, meeting
from tournament.models import Call, Level, Match, PhoneSheet, Ruling, Seat
from tournament.subjects.changes import Actor, log
from tournament.subjects.draws.actions import follow_results, require_open, require_unchanged
from tournament.subjects.draws.journal import undoable
from tournament.subjects.draws.saving import mark_changed_moves, sides_of, void_number
from tournament.subjects.draws.sheet_numbers import take_numbers
from tournament.subjects.draws.stored import StoredDraw

Swapped = list[tuple[Line, Table]]  # a round's lines that change, each with its new teams


def preview_swap(
    draw: StoredDraw, number: int, one: int, other: int, *, onward: bool = False
) -> tuple[list[str], list[str]]:
    """What the swap would do, and the warnings that go with it."""
    rounds = _swapped_rounds(draw, number, one, other, onward)
    seats = [_in_words(draw, line, table) for line, table in rounds[number]]
    later = [each.number for each in draw.rounds if each.number > number]
    warnings = []
    if carried := sorted(rounds.keys() - {number}):
        seats.append(f"They keep each other's places in {numbered('round', carried)}, so the movement holds.")
    elif later and draw.format.seats_lead_on:
        why = "Their later rounds stand, since one has a sheet or lacks one of them. " if onward else ""
        warnings.append(
            f"{why}In round {later[0]} both have their old seats, not those that the cards lead to."
        )
    return seats, warnings + _repeats(draw, rounds) + _what_goes_with_the_seats(
        draw, [*chain(*rounds.values())]
    )


def _repeats(draw: StoredDraw, rounds: dict[int, Swapped]) -> list[str]:
    """Meetings that are repeated only because of the swap."""
    changed = {line.id: table for swapped in rounds.values() for line, table in swapped}
    met: dict[Pair, list[int]] = {}
    for each in draw.rounds:
        for line in each.lines:
            for pair in _not_twice(changed.get(line.id, line.table)):
                met.setdefault(pair, []).append(each.number)
    warnings = []
    for number, swapped in rounds.items():
        for table, pair in ((new, each) for _, new in swapped for each in _not_twice(new)):
            also = [each for each in met[pair] if each != number]
            if not also or (draw.format.seats_lead_on and "rematch" in draw.format.intended(draw)):
                continue
            when, others = f" in round {number}" * (len(rounds) > 1), numbered("round", also)
            named = draw.named(each for each in table.entrants if each in pair)
            if table.b == BYE:
                warnings.append(f"A second bye{when}: {named} also has one in {others}.")
            elif table.partner_a:
                warnings.append(f"Partners again{when}: {named} are also partners in {others}.")
            else:
                warnings.append(f"A rematch{when}: {named} also meet in {others}.")
    return warnings


def _not_twice(table: Table) -> list[Pair]:
    """What a draw avoids having again: a meeting, a bye, or among single players a partnership."""
    return [meeting(*pair) for pair in (table.sides if table.partner_a else [table.pair])]


def _what_goes_with_the_seats(draw: StoredDraw, swapped: Swapped) -> list[str]:
    warnings = []
    for line, table in swapped:
        if (
            not line.has_sheet
            and PhoneSheet.objects.filter(number=line.sheet_number or 0).exclude(rows={}).exists()
        ):
            warnings.append(
                f"What table {table.number} has tapped on its phones is dropped. Have them enter it again."
            )
        ruled_on = Ruling.objects.filter(match=line.id, overturned="").values_list(
            "against__number", flat=True
        )
        for left, came in zip(line.table.entrants, table.entrants, strict=True):
            if left != came and left in ruled_on:
                warnings.append(
                    f"The ruling against {draw.teams[left]} at table {table.number} passes to {draw.teams[came]}."
                )
    return warnings


def swap_teams(
    level: Level,
    number: int,
    one: int,
    other: int,
    *,
    by: Actor,
    onward: bool = False,
    expected_draw: str | None = None,
) -> tuple[list[str], list[str]]:
    """Exchanges two teams' seats in a round, and with `onward` in the later ones. Returns what was done, and warnings.

    A sheet or a ruling stays with its table, since it records what was played there.
    """
    with undoable(level.event, by, level.words(f"the swap of teams {one} and {other} in round {number}")):
        require_open(level)
        require_unchanged(level, expected_draw)
        draw = StoredDraw(level)
        seats, warnings = preview_swap(draw, number, one, other, onward=onward)
        rounds, matches = _swapped_rounds(draw, number, one, other, onward), {}
        trade = _trade(draw, one, other)
        for each, swapped in rounds.items():
            _trade_seats([line.id for line, _ in swapped], trade)
            matches[each] = [_reseat(draw, each, line, table, trade, by) for line, table in swapped]
        mark_changed_moves(draw)
        follow_results(level, by=by)
        names = draw.named((one, other))
        log(level.event, by, " ".join([f"Swapped {names} in round {number} of {level}.", *seats, *warnings]))
        numbers = [f"Table {m.table} is now sheet {m.number}." for m in matches[number] if m.number]
        return [f"Swapped {names} in {numbered('round', list(rounds))}.", *numbers], warnings


def _swapped_rounds(draw: StoredDraw, number: int, one: int, other: int, onward: bool) -> dict[int, Swapped]:
    """A later sheet shows that the two went back to their own seats, and then no later round changes."""
    first = {number: _swapped(draw, number, one, other)}
    ahead = draw.rounds[number:] if onward else []
    if not all(each.teams >= {one, other} for each in ahead):
        return first
    later = {each.number: _traded(draw, each, one, other) for each in ahead}
    return first if any(line.has_sheet for line, _ in chain(*later.values())) else first | later


def _swapped(draw: StoredDraw, number: int, one: int, other: int) -> Swapped:
    swapped_in, words = draw.round(number), draw.level.words
    if swapped_in is None:
        raise Refused(f"{draw.level} has no round {number}.")
    if swapped_in.championship:
        raise Refused("The seats of the championship round were earned, and cannot be swapped.")
    for _, why in draw.format.faults_in(draw, number, swapped_in.teams) if draw.format.table_by_table else ():
        raise Refused(f"Nobody can be swapped: {why}")
    if one == other:
        raise Refused(words("Choose two different teams."))
    lines = [_line_of(draw, swapped_in, team) for team in (one, other)]
    if draw.format.has_line and any(line.has_sheet for line in lines):
        raise Refused("Nobody can be swapped: a sheet of theirs is in, and the line has moved on from it.")
    together = meeting(one, other) in _not_twice(lines[0].table)
    if together and (lines[0].has_sheet or not draw.format.seats_lead_on):
        how = words("[play each other|are partners]")
        raise Refused(f"{draw.named((one, other))} {how} in round {number}, so nothing would change.")
    if all(line.table.b == BYE for line in lines):
        raise Refused(words(f"Both [teams|players] have a bye in round {number}, so nothing would change."))
    return _traded(draw, swapped_in, one, other)


def _traded(draw: StoredDraw, round_: DrawRound, one: int, other: int) -> Swapped:
    trade = {one: other, other: one}
    lines = {line.id: line for line in (_line_of(draw, round_, team) for team in trade)}
    return [(line, line.table.with_traded(trade)) for line in lines.values()]


def _line_of(draw: StoredDraw, swapped_in: DrawRound, team: int) -> Line:
    if team not in draw.teams:
        raise Refused(draw.level.words(f"There is no team {team}."))
    for line in swapped_in.lines:
        if team in line.table.entrants:
            return line
    raise Refused(f"{draw.teams[team]} has no seat in round {swapped_in.number}.")


def _in_words(draw: StoredDraw, line: Line, table: Table) -> str:
    if table.b == BYE:
        return f"{draw.teams[table.a]} has the bye."
    stays = (
        draw.level.words(" The sheet entered for this table stays with it, and counts for these teams.")
        if line.has_sheet
        else ""
    )
    return f"Table {table.number}: {' against '.join(draw.side_names(table))}.{stays}"


def _trade(draw: StoredDraw, one: int, other: int) -> dict[int, int]:
    """By id, whose place each takes. Two teams of single players trade their second players too."""
    pairs = [(one, other), (draw.teams[one].partner, draw.teams[other].partner)]
    trade = {draw.teams[a].id: draw.teams[b].id for a, b in pairs if a and b}
    return trade | {b: a for a, b in trade.items()}


def _trade_seats(matches: list[int], trade: dict[int, int]) -> None:
    """Each team's players move to the other's match and side. Those who stayed put keep their seats."""
    seats = list(Seat.objects.filter(match__in=matches, team__in=trade))
    places = {seat.team_id: (seat.match_id, seat.side, seat.partnering) for seat in seats}
    Seat.objects.filter(pk__in=[seat.pk for seat in seats]).delete()
    for seat in seats:
        seat.match_id, seat.side, seat.partnering = places[trade[seat.team_id]]
    Seat.objects.bulk_create(seats)
    for team, other in trade.items():  # a call from a team's phone goes where the team goes
        Call.objects.filter(match__in=matches, team=team, closed=None).update(match=places[other][0])


def _reseat(
    draw: StoredDraw, number: int, line: Line, table: Table, trade: dict[int, int], by: Actor
) -> Match:
    match = Match.objects.select_related("round", "sheet").get(pk=line.id)
    for field, pk in sides_of(draw, table).items():
        setattr(match, field, pk)
    match.reprint = not match.round.begun
    if match.walked_out_id in trade:
        match.walked_out = None
    if match.number:
        match.number = take_numbers(draw, number, [table])[table]
        void_number(
            draw, draw.all_rounds[number - 1], line, f" (swapped: that table is now sheet {match.number})"
        ).save()
    if match.sheet:
        why = draw.level.words("Two teams had sat [at each other's tables|in each other's seats].")
        match.sheet = match.sheet.repeated(by.name, why)
    match.save()
    for pk, against in Ruling.objects.filter(match=match, against__in=trade).values_list("pk", "against"):
        Ruling.objects.filter(pk=pk).update(against=trade[against])
    return match

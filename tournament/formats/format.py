"""What a format declares. Each format is one subclass of `Format`, and overrides only what is its own."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import ceil

from scoring.standings.ranking import Figure, Standing, rank
from scoring.standings.records import Result
from tournament.base.errors import Refused
from tournament.base.wording import Words, numbered
from tournament.formats.draw import Draw, DrawRound, Line
from tournament.formats.links import Link
from tournament.formats.movement import Movement
from tournament.formats.pairing.circle import rounds_needed
from tournament.formats.pairing.compromises import Kind
from tournament.formats.pairing.schedule import mend_rounds
from tournament.formats.pairing.seating import give_tables
from tournament.formats.pairing.values import Pair, Pairs, Table, in_byes_seats
from tournament.formats.redraw import Redraw, Seating
from tournament.formats.tree import TreeRound

FOR_THE_TITLE = "For the title"


class Format(Movement):
    """Every answer is worked out from a `Draw`, and no method changes anything."""

    key: str
    label: str
    #: How it is played, in a sentence or two, for the setup, the draw page and the rules sheet.
    summary: str
    #: How it ranks, in a sentence for the rules sheet, if that is not by the house rule `rank_by`.
    ranking = ""
    #: The figures that it then ranks by, unless it has a `rank` of its own.
    ranked_by: Sequence[Figure] = ()
    #: Its entrants are single players, whom it gives a partner for each round.
    singles = False
    #: The entrants that it needs, which are those of one table.
    fewest = 2
    #: Each round is drawn only once every sheet before it is in.
    round_by_round = False
    #: Each game is seated, by `follow_results`, as soon as its teams are free. So several rounds are open at once,
    #: and each game has its own clock. Once play has begun, only `follow_results` changes the draw.
    table_by_table = False
    #: Seated table by table from a line, which teams join and leave freely. Posting the level ends it, and
    #: drops the games not played.
    has_line = False
    #: A round is paired from the standings, so a correction may call for pairing it again.
    pairs_by_standings = False
    #: Its ROUNDS may be "all".
    runs_its_course = False
    #: Teams go on by their totals, which may then carry over, and a final four may be played in it.
    #: A format that knocks teams out, or has a `rank` of its own, turns this off.
    ranks_by_totals = True
    #: The house rules that no other format has a use for.
    house_rules: tuple[str, ...] = ()
    #: A team that left can come back once play has begun.
    takes_teams_back = True
    #: A script may ask for its draw after any sheet, and is refused only once the level is played out.
    may_be_polled = False
    #: On a first level, the director may name the best teams before the draw.
    takes_top_seeds = False
    #: How it is played, in a few words for a flyer, if its summary is more than players need.
    pitch = ""
    #: What a late team is told of a round that it missed.
    cost_of_missing = "A missed round is a loss."
    #: What a team's phone says once it has played every table drawn for it. It must give no result away.
    no_more_tables = "You have no more tables in the draw so far. What comes next will show here."

    @property
    def name(self) -> str:
        """Its label, less any gloss."""
        return self.label.split(":")[0]

    @property
    def results_seat(self) -> bool:
        """Whether the sheets alone decide every seat after round 1, so that they need no draw between them."""
        return self.table_by_table or (self.round_by_round and self.seats_lead_on)

    # How long it is, and what it waits for.

    def rounds_for(self, draw: Draw) -> int:
        """How many rounds the level is planned to have."""
        return draw.rounds_asked or max(1, rounds_needed(draw.field_size))

    def too_few(self, draw: Draw) -> str:
        """Why it cannot be drawn with fewer than `fewest`."""
        needed = Words(self.singles).count(self.fewest)
        return f"A draw needs at least {needed}, and {draw.level_name} has {len(draw.playing)} to seat."

    def most_rounds(self, teams: int) -> int | None:
        """The rounds after which so many teams have nothing left to play, however many were asked for."""
        return None

    def rounds_expected(self, draw: Draw) -> int:
        """For the timetable: those planned, and any that the house rules are sure to add."""
        return self.rounds_for(draw)

    def sure_games(self, draw: Draw) -> int:
        """The fewest games that any team will play, on a level not drawn yet."""
        rounds, teams = self.rounds_for(draw), draw.field_size
        return rounds - ceil(rounds * (teams - self.fewest * self.tables_needed(draw)) / teams)

    def tables_needed(self, draw: Draw) -> int:
        """The most tables in play at once, on a level not drawn yet."""
        return draw.field_size // self.fewest

    def next_round(self, draw: Draw) -> int | None:
        """The first round that is still to be drawn, whether or not it can be yet."""
        if self.table_by_table and draw.rounds_drawn:
            return None
        return draw.rounds_drawn + 1 if draw.rounds_drawn < self.rounds_for(draw) else None

    def waits_for(self, draw: Draw) -> list[str]:
        """The sheets that hold up the next round, in words. Empty if none does."""
        if self.table_by_table or not self.round_by_round or not self.next_round(draw):
            return []
        return [
            f"Round {each.number} is still missing {numbered('table', each.tables_out)}. "
            "The next round is drawn from its results, once every sheet is in and none is disputed."
            for each in draw.rounds
            if each.tables_out
        ]

    def only_awaits_sheets(self, draw: Draw) -> bool:
        """Whether games are out, with no round to draw or to draw again until they are in."""
        return bool(draw.in_play and not draw.to_come and (self.waits_for(draw) or not self.next_round(draw)))

    def rounds_to_draw(self, draw: Draw) -> range:
        """What drawing now would seat: rounds still to be drawn, or else those not begun. Refused if neither."""
        if self.table_by_table:
            if draw.begun:
                raise Refused(f"The {draw.level_name} has begun, so it cannot be drawn again.")
            return range(1, 2)
        planned, waiting = self.rounds_for(draw), self.waits_for(draw)
        first = None if waiting else self.next_round(draw)
        if first is None:
            unbegun = draw.to_come[: max(0, planned - len(draw.begun))]
            if not unbegun:
                begun = (
                    f"Every round of {draw.level_name} is drawn and has begun, so none can be drawn again."
                )
                raise Refused(*waiting or [begun])
            first = self.redraw_from(draw, unbegun)
        return self.rounds_from(draw, first)

    def rounds_from(self, draw: Draw, first: int) -> range:
        """The rounds that are drawn together with this one."""
        alone = self.round_by_round or self.table_by_table
        return range(first, (first if alone else max(first, self.rounds_for(draw))) + 1)

    def redraw_from(self, draw: Draw, unbegun: list[DrawRound]) -> int:
        """The round from which drawing again starts."""
        if self.round_by_round:
            return next((each for each in unbegun if each.tables_out), unbegun[-1]).number
        return unbegun[0].number

    # How it seats a round.

    def pair(self, draw: Draw, rounds: range) -> list[Pairs]:
        """Who meets whom in each of these rounds, given those before them. The tables are chosen afterward."""
        raise NotImplementedError

    def seat(self, draw: Draw, rounds: range, *, keep_tables: bool = False) -> Redraw:
        """These rounds drawn afresh. With `keep_tables`, a pair that meets again keeps its table."""
        homes = draw.homes(draw.rounds if keep_tables else draw.rounds[: rounds[0] - 1])
        seatings = []
        for number, pairs in zip(rounds, self.pair(draw, rounds), strict=True):
            before = draw.round(number) if keep_tables else None
            seatings.append(Seating(number, give_tables(pairs, homes, before.tables if before else ())))
        return Redraw(seatings, drop_after=rounds[-1])

    def link(self, line: Line) -> Link:
        """Where this match's winner and loser play next. A format that gives links reads them with `arrivals`."""
        return Link(winner=None)

    def reseat(self, draw: Draw, late: list[int]) -> Redraw:
        """The rounds to come, with these late teams and without those that left, in as few moves as may be."""
        # Rounds are paired together when they seat the same teams, as they do unless a file left some out.
        alike: dict[frozenset[int], list[DrawRound]] = {}
        for each in draw.to_come:
            alike.setdefault(frozenset(each.teams.intersection(draw.playing).union(late)), []).append(each)
        schedule, homes = {each.number: each.pairs for each in draw.rounds}, draw.homes(draw.rounds)
        seatings = []
        for teams, rounds in alike.items():
            if all(each.teams == teams for each in rounds):
                continue
            before = [schedule.pop(each.number) for each in rounds]
            mended = mend_rounds(
                sorted(teams), before, draw.lot("mend"), draw.wishes, list(schedule.values())
            )
            for each, pairs in zip(rounds, mended, strict=True):
                schedule[each.number] = pairs
                seatings.append(Seating(each.number, give_tables(pairs, homes, each.tables)))
        return Redraw(seatings)

    def has_free_seat(self, draw: Draw, begun: DrawRound) -> bool:
        """Whether one late team could `join` this round."""
        return any(not line.table.number for line in begun.lines)

    def join(self, draw: Draw, begun: DrawRound, late: list[int]) -> tuple[Seating, list[int]]:
        """A round under way, with late teams opposite its byes; and the teams left over.

        Not even a team that cannot move takes a table from those playing at it.
        """
        pairs, left_over = in_byes_seats(set(draw.playing), begun.pairs, late)
        slots = {line.slot: pair for line, pair in zip(begun.lines, pairs, strict=True)}
        return Seating(
            begun.number, give_tables(pairs, draw.free_homes(begun), begun.tables), slots
        ), left_over

    def follow_results(self, draw: Draw) -> Redraw | None:
        """What the sheets now in do to rounds that hang on them. Refused if such a round has a sheet.

        It is asked after every save, so it should read as little of the draw as it can.
        """
        return None

    def rounds_for_everyone(self, draw: Draw) -> list[DrawRound]:
        """The drawn rounds in which every team is owed a seat, so that a late team joins or misses each."""
        return draw.rounds

    def slots_for(self, draw: Draw, number: int, tables: Sequence[Table]) -> dict[int, Pair]:
        """The slots of tables that the format did not make, such as a file's. Empty without links."""
        return {}

    def faults_in(self, draw: Draw, number: int, teams: set[int]) -> Iterator[tuple[int | None, str]]:
        """Why these teams cannot make up that round: each reason, with the team at fault if it is among them."""
        return iter(())

    # What it says of a draw.

    def how(self, draw: Draw) -> str:
        """How this field is drawn, in a sentence."""
        return self.summary

    def stakes(self, draw: Draw) -> dict[int, str]:
        """By each line's id: what that game is played for, if it is more than a win. It must give no points away."""
        return {}

    def why_no_table(self, draw: Draw, team: int) -> str:
        """`no_more_tables` for this team, where games are seated table by table and so show who won."""
        return self.no_more_tables

    def remarks(self, draw: Draw) -> list[str]:
        """What the director should know of how the format itself turned out for this field."""
        return []

    def nearness(self, draw: Draw) -> list[str]:
        """How near its schedule comes to a perfect one, if it searches for that."""
        return []

    def intended(self, draw: Draw) -> tuple[Kind, ...]:
        """The compromises that are the format's own design, and so go unreported."""
        return ()

    # How it ranks.

    def carries_over(self, draw: Draw) -> bool:
        return draw.rules.carry_over and self.ranks_by_totals

    def rank(self, draw: Draw) -> list[Standing]:
        """Best first, with the reason for each gap."""
        return rank(
            draw.cards,
            draw.results,
            draw.rules,
            left=draw.unplaced,
            carried=draw.carried if self.carries_over(draw) else (),
            championship=self.deciding_results(draw),
            settled=draw.settled,
            unparted=self.unparted(draw),
            by=self.ranked_by,
        )

    def deciding_results(self, draw: Draw) -> Sequence[Result]:
        """The games played for the title and for third, which rank their teams ahead of any total."""
        return ()

    def unparted(self, draw: Draw) -> Collection[int]:
        """The teams between whom play has left the title open, as when both forfeit the final."""
        final = self.deciding_results(draw)[:1]
        return [team for each in final if each.forfeit == "both" for team in (each.a, each.b) if team]

    def title_warning(self, draw: Draw, rows: Iterable[Standing]) -> str:
        """Why these standings should not name the champion yet, or "" if they may."""
        return ""

    # How it is drawn on paper and on the screen. With neither a tree nor groups, it is a ranked list.

    def tree(self, draw: Draw, *, with_results: bool) -> list[TreeRound]:
        """Every round, drawn or still to come. Without results it holds no points and marks no winner."""
        return []

    def groups(self, draw: Draw) -> list[list[int]]:
        """The sets of teams that play only among themselves, each in seed order."""
        return []

"""Turns the names on teams and sheets into players and seats, and each round's signs of play into its state."""

from collections import defaultdict
from typing import Any

from django.db import migrations
from django.db.models import Q

Names = tuple[str, str]


def names_on_sheet(written: str, now: Names) -> Names:
    """The two players of a sheet's "Ann & Bo". A name may itself hold " & ", so today's partner is tried first."""
    one, two = now
    if written == " & ".join(filter(None, now)):
        return now
    if one and written.startswith(f"{one} & "):
        return one, written.removeprefix(f"{one} & ")
    if two and written.endswith(f" & {two}"):
        return written.removesuffix(f" & {two}"), two
    one, _, two = written.partition(" & ")
    return one, two


class People:
    """Makes a member for each name that a team has had, and one player of the same name across events."""

    def __init__(self, apps: Any, database: str) -> None:
        self.players = apps.get_model("tournament", "Player").objects.using(database)
        self.members = apps.get_model("tournament", "TeamMember").objects.using(database)
        self.known: dict[tuple[str, bool], list[int]] = defaultdict(list)
        self.playing: set[tuple[int, int]] = set()  # event and player
        self.made: dict[tuple[int, int, str], int] = {}  # by team, position and name

    def member(self, team: Any, position: int, name: str, *, replaced: bool) -> int | None:
        if name and (team.pk, position, name) not in self.made:
            self.made[team.pk, position, name] = self.members.create(
                team_id=team.pk,
                position=position,
                name=name[:120],
                player_id=self.player(team, name, replaced),
                replaced=replaced,
            ).pk
        return self.made.get((team.pk, position, name))

    def player(self, team: Any, name: str, replaced: bool) -> int:
        """Two of one name on an event's list are two people. One who was replaced may have joined another team."""
        key, event = " ".join(name.casefold().split()), team.event
        alike = self.known[key, event.made_up]
        player = next((pk for pk in alike if replaced or (event.pk, pk) not in self.playing), None)
        if player is None:
            player = self.players.create(name=name[:120], key=key, made_up=event.made_up).pk
            alike.append(player)
        if not replaced:
            self.playing.add((event.pk, player))
        return player


def fill_seats(apps: Any, editor: Any) -> None:
    database = editor.connection.alias
    Team, Match, Seat = (apps.get_model("tournament", name) for name in ("Team", "Match", "Seat"))
    people = People(apps, database)
    teams = {team.pk: team for team in Team.objects.using(database).select_related("event").order_by("pk")}
    names = {pk: (team.player_1, team.player_2) for pk, team in teams.items()}
    for pk, team in teams.items():
        for position, name in enumerate(names[pk], 1):
            people.member(team, position, name, replaced=False)

    # From the last round back, so that a bye goes to those who played the team's next sheet.
    matches = Match.objects.using(database).order_by("-round__level__position", "-round__number")
    played_next, seats = dict(names), []
    for pk, round_id, table, a, b, written in matches.values_list(
        "pk", "round", "table", "team_a", "team_b", "sheet__players"
    ):
        for side, team_id in (("A", a), ("B", b)):
            if team_id is None:
                continue
            if written:
                played_next[team_id] = names_on_sheet(written[side.lower()], names[team_id])
            seated = names[team_id] if table and not written else played_next[team_id]
            for position, name in enumerate(seated, 1):
                member = people.member(teams[team_id], position, name, replaced=True)
                seats.append(
                    Seat(
                        round_id=round_id,
                        match_id=pk,
                        side=side,
                        position=position,
                        team_id=team_id,
                        member_id=member,
                    )
                )
    Seat.objects.using(database).bulk_create(seats, batch_size=2000)


def fill_round_states(apps: Any, editor: Any) -> None:
    database = editor.connection.alias
    rounds = apps.get_model("tournament", "Round").objects.using(database)
    tables = apps.get_model("tournament", "Match").objects.using(database).filter(kind="table")
    with_sheets = Q(pk__in=tables.exclude(sheet=None).values("round"))
    with_rulings = Q(pk__in=tables.exclude(rulings=None).values("round"))
    with_tables_out = Q(pk__in=tables.filter(sheet=None).values("round"))
    rounds.filter(Q(begun=True) | with_sheets | with_rulings).update(state="in_play")
    rounds.filter(Q(clock__ended=True) | (with_sheets & ~with_tables_out)).update(state="ended")


class Migration(migrations.Migration):
    dependencies = [("tournament", "0002_players_seats_and_round_states")]

    operations = [migrations.RunPython(fill_seats), migrations.RunPython(fill_round_states)]

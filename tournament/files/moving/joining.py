"""Finding a file's players and seasons among those here, and making the ones that are new."""

from collections import defaultdict
from collections.abc import Collection

from django.db.models import Q

from tournament.files.moving.belongings import Row, Rows
from tournament.models import Event, Player, Season, Team, TeamMember
from tournament.models.players import name_key
from tournament.subjects.players.actions import players_for
from tournament.subjects.players.matching import known_and_new, who_are
from tournament.subjects.players.people import Person

Found = tuple[dict[int, int], list[str]]  # the id here of each of the file's, and what to tell


def join_players(rows: Rows, copy: Event | None, forgotten: Collection[int]) -> Found:
    """One whom the copy here has in the same place stays that player, so a merge or a split made here holds.

    Those of the file's who are `forgotten`, and about to be erased again, are taken for nobody who is known.
    """
    made_up = rows[Event][0]["made_up"]
    named = [row for row in rows[Player] if not row["erased"] and row["id"] not in forgotten]
    known, partners = _in_the_copy(rows, copy), _partners(rows)
    people = [
        Person(
            row["name"],
            phone=row["phone"],
            email=row["email"],
            known=known.get(row["id"]),
            partner=partners.get(row["id"], ""),
        )
        for row in named
    ]
    found = who_are(people, made_up=made_up)
    ids: dict[int, int] = {
        row["id"]: each.pk for row, each in zip(named, players_for(people, made_up=made_up), strict=True)
    }
    for row in rows[Player]:
        if row["erased"] and row["id"] in known:
            ids[row["id"]] = known[row["id"]]
        elif row["id"] not in ids:
            details = {key: row[key] for key in ("name", "key", "phone", "email", "erased")}
            ids[row["id"]] = Player.objects.create(**details, made_up=made_up).pk
    return ids, list(filter(None, [known_and_new(found), *(each.doubt for each in found)]))


def _in_the_copy(rows: Rows, copy: Event | None) -> dict[int, int]:
    if copy is None:
        return {}
    members = TeamMember.objects.filter(team__event=copy).values_list("team__code", "name", "player")
    here = {(code, name_key(name)): player for code, name, player in members}
    codes = {row["id"]: row["code"] for row in rows[Team]}
    places = {(codes[row["team_id"]], name_key(row["name"])): row["player_id"] for row in rows[TeamMember]}
    return {player: here[place] for place, player in places.items() if place in here}


def _partners(rows: Rows) -> dict[int, str]:
    teams = defaultdict(list)
    for row in rows[TeamMember]:
        if not row["replaced"]:
            teams[row["team_id"]].append(row)
    return {
        one["player_id"]: other["name"]
        for team in teams.values()
        for one in team
        for other in team
        if one != other
    }


def join_seasons(rows: Rows, copy: Event | None) -> Found:
    ids: dict[int, int] = {}
    notes = []
    for row in rows[Season]:
        season = _season_here(row)
        counts = rows[Event][0]["season_id"] == row["id"]
        if season is None:
            season = Season.objects.create(
                **{key: row[key] for key in ("slug", "name", "house_rules", "created")}
            )
            notes.append(f"Its season, “{season}”, is new here, and has no other event.")
        elif counts and season.closed and not (copy and copy.season_id == season.pk):
            rows[Event][0]["season_id"] = None
            notes.append(
                f"The season “{season}” is closed here. To count this event, reopen it and add the event."
            )
        elif counts:
            differ = " Its rules here differ from the file's, and stay." * (
                season.house_rules != row["house_rules"]
            )
            notes.append(f"It counts in the season “{season}” here.{differ}")
        ids[row["id"]] = season.pk
    return ids, notes


def _season_here(row: Row) -> Season | None:
    same = Season.objects.select_for_update().filter(
        Q(slug=row["slug"]) | Q(created=row["created"], name=row["name"])
    )
    return min(same, key=lambda season: season.slug != row["slug"], default=None)


def name_as_playoff(event: Event, rows: Rows, seasons: dict[int, int]) -> None:
    """Unless its season here has a play-off already."""
    its = [seasons[row["id"]] for row in rows[Season] if row["playoff_id"]]
    if its and not Season.objects.filter(playoff=event).exists():
        Season.objects.filter(pk=its[0], playoff=None).update(playoff=event)

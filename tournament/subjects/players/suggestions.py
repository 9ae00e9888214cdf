"""The known players whom some typed letters may mean."""

from collections.abc import Collection

from django.db.models import QuerySet

from tournament.models import OtherName, Player
from tournament.subjects.players.likeness import words_in

MOST = 8


def suggest(typed: str, known: QuerySet[Player], taken: Collection[int] = ()) -> list[Player]:
    """Those of whose name each typed word starts a word. The very name comes first, then names that start so."""
    if not (wanted := words_in(typed)):
        return []
    start = " ".join(wanted)
    others = OtherName.objects.filter(player__in=known).values_list("player", "name")
    ranked = []
    for pk, name in (*known.values_list("pk", "name"), *others):
        words = words_in(name)
        whole = " ".join(words)
        if wanted[0] in whole and pk not in taken and all(f" {each}" in f" {whole}" for each in wanted):
            ranked.append((whole != start, not whole.startswith(start), whole, pk))
    best = list(dict.fromkeys(pk for *_, pk in sorted(ranked)))[:MOST]
    players = known.in_bulk(best)
    return [players[pk] for pk in best if pk in players]

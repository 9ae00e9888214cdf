from tests.factories import BY, make_event
from tournament.day.arrivals import add_teams
from tournament.models import Player
from tournament.subjects.players import merging
from tournament.subjects.players.histories import mark_of
from tournament.subjects.teams.signups import Signup


def enter(called, partner="Zed Quill", event=None, **details):
    """The player who is first on a new team."""
    signup = Signup(player_1=called, player_2=partner, **details)
    return add_teams(event or make_event(), [signup], by=BY).teams[0].members.get(position=1).player


def team_of(player):
    return player.memberships.latest("pk").team


def seen(*players):
    return mark_of(*(Player.objects.get(pk=each.pk) for each in players))


def merge(kept, gone):
    merging.merge_players(kept, gone, by=BY, expected=seen(kept, gone))
    kept.refresh_from_db()


def undo(player):
    return merging.undo_change(player, player.changes.first().pk, by=BY, expected=seen(player))

from tests.factories import BY, make_event
from tournament.day.signups import accept
from tournament.models import SignupRequest
from tournament.subjects.signups.asking import Details, ask
from tournament.subjects.signups.line import read_line
from tournament.subjects.signups.opening import set_signup


def open_event(teams=0, cap=None, level="First set:all:2", **options):
    event = make_event(teams, level, **options)
    set_signup(event, is_open=True, cap=cap, by=BY)
    return event


def asks(event, *names):
    """ "Ann+Bo" is a team and "Cy" a single. Each comes from a phone of its own."""
    players = [name.partition("+") for name in names]
    return [ask(event, Details(one, player_2=other), sender=one) for one, _, other in players]


def let_in(*requests, **options):
    """A team's request, or two singles'."""
    return accept(requests[0].event, [[each.pk for each in requests]], by=BY, **options).teams[0]


def standing(event):
    """By the first player's name: the number on the waiting list, or else how the request stands."""
    event.refresh_from_db()
    line = read_line(event)
    requests = SignupRequest.objects.filter(event=event)
    return {each.player_1: line.waiting.get(each.pk) or line.stands(each).name for each in requests}

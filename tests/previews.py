"""Answering a preview as a browser would, from the page itself."""

import re
from html import unescape

from django.utils.html import strip_tags

from tournament.models import Entrant, Event, Level, Match, Posting, Round, Seat, Team


def words(page):
    """What a response, or a part of a page, says."""
    return " ".join(unescape(strip_tags(getattr(page, "text", page).replace("</li>", " "))).split())


def answers(html):
    """What each way's button sends, by the way's key, in the order of the page."""
    return {value.split(":")[0]: value for value in re.findall(r'name="answer" value="([^"]+)"', html)}


def press(client, page, **pressed):
    """Posts a preview's or a question's form, with these values added."""
    form = page.text.split("<main")[1].split('<form method="post" action="')[1]
    data = {}
    for name, value in re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', form):
        data.setdefault(name, []).append(unescape(value))
    return client.post(unescape(form.split('"')[0]), data | pressed, follow=True)


def choose(client, page, way=None):
    """Takes that way, or the only one."""
    offered = answers(page.text)
    [answer] = [offered[way]] if way else offered.values()
    return press(client, page, answer=answer)


def undo_last(client, event):
    url = f"/run/{event.slug}/undo/{event.undoables.first().pk}/"
    return choose(client, client.post(url, follow=True))


def as_stored(event):
    """All that an undo must put back."""
    matches = Match.objects.filter(round__level__event=event).order_by("pk")
    return (
        list(Team.objects.filter(event=event).values_list("pk", "name", "status", "removed_for", "code")),
        list(Level.objects.filter(event=event).order_by("pk").values()),
        list(Entrant.objects.filter(level__event=event).order_by("pk").values()),
        list(Round.objects.filter(level__event=event).order_by("pk").values()),
        list(matches.values_list("pk", "table", "slot", "team_a", "team_b", "number", "sheet__written")),
        set(
            Seat.objects.filter(match__in=matches).values_list("match", "side", "position", "team", "member")
        ),
        Event.objects.get(pk=event.pk).house_rules,
        list(Posting.objects.filter(level__event=event).values()),
    )

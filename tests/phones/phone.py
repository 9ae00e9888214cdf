"""A team's phone without a browser: it sends what the page's script sends."""

from itertools import count

from django.test import Client

from tests.factories import drawn_event
from tournament.models import Event, Match

_ids = count(1)


def phone_event(teams=4, *levels, **options):
    event = drawn_event(teams, *(levels or ["First set:all:3"]), **options)
    Event.objects.filter(pk=event.pk).update(phone_sheets=True)
    event.refresh_from_db()
    return event


def bid(bidder, bid="4 uptown", result="made"):
    return {"bidder": bidder, "bid": bid, "result": result}


A_WINS = [bid("A"), bid("B", "5 downtown"), bid("A", "4 no trump"), bid("B", result="set")]  # 16 to 5


class Phone:
    def __init__(self, team):
        self.team, self.client = team, Client(enforce_csrf_checks=True)
        self.address = f"/t/{team.code}/"
        self.look()

    def look(self):
        self.screen = self.client.get(self.address + "screen").json()
        return self.screen

    @property
    def sheet(self):
        return self.screen["sheet"]

    @property
    def words(self):
        return " ".join(" ".join(self.look()["parts"].values()).split())

    def post(self, what, body):
        headers = {"X-CSRFToken": self.screen["token"]}
        return self.client.post(self.address + what, body, content_type="application/json", headers=headers)

    def send(self, what, **message):
        """Gives the refusal, or None."""
        self.screen = self.post(what, {"sheet": self.screen["table"], **message}).json()
        return self.screen.get("refused")

    def tap(self, row, cells, **message):
        seen = self.sheet["rows"].get(str(row), {}) if self.sheet else {}
        return self.send(
            "tap", **{"id": f"t{next(_ids)}", "row": str(row), "cells": cells, "was": seen, **message}
        )

    def keep(self, hands):
        for number, cells in enumerate(hands, 1):
            assert self.tap(number, cells) is None

    def sign(self):
        return self.send("sign", state=self.sheet["state"])


def both_sign(*phones):
    for phone in phones:
        phone.look()
        assert phone.sign() is None


def rows_of(entry, rules):
    """The taps that give this sheet."""
    if not rules.fields:
        return {
            "totals": {
                key: text for key, text in entry.cells.items() if key in ("total_a", "total_b", "winner")
            }
        }
    keys, rows = [field.key for field in rules.fields], {}
    for mark in ("", "T"):
        hands = [hand for hand in entry.hands if hand.tiebreak == bool(mark)]
        for number, hand in enumerate(hands, 1):
            rows[f"{mark}{number}"] = {key: hand.cells[key] for key in keys if key in hand.cells}
        if entry.time_called:
            rows["time"] = {"time_called": "yes"}
    return rows


def seat_of(team, round_number):
    return Match.objects.in_full().get(seats__team=team, seats__position=1, round__number=round_number)

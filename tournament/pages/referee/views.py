"""The referee, for a director standing at a table with a phone. Every tap is a link."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import render

from scoring import RuleError
from scoring.cards.deck import SUITS, contracts, read_contract
from scoring.cards.play import Play
from scoring.cards.referee import PLAYERS, the_deal, who_took
from scoring.cards.reneges import find_renege
from scoring.rules.bidding import bid_field, takes_out
from scoring.rules.search import search
from tournament.base.text import whole_number
from tournament.models import Event, Match, Role
from tournament.pages.common.access import StaffRequest, staff_page
from tournament.pages.referee.taps import Shown, deck_rows, faces, replay
from tournament.printing.rule_words import event_sections
from tournament.subjects.events.rules_in_play import house_rules_in_words
from tournament.subjects.floor.calls import open_calls

MOST_TAPS = 100
MOST_SEARCH_LETTERS = 100


def _which_table(request: StaffRequest, event: Event) -> Match | None:
    """The table named by `?sheet=NUMBER`, or else the one whose call this director has taken."""
    matches = Match.objects.of_event(event).at_tables().in_full()
    if number := whole_number(request.GET.get("sheet")):
        return matches.filter(number=number).first()
    calls = open_calls(event).filter(away=False, taken_by=request.actor.name)
    taken = list(matches.filter(pk__in=calls.values("match"))[:2])
    return taken[0] if len(taken) == 1 else None


def _page(request: StaffRequest, event: Event, name: str, context: dict[str, Any]) -> HttpResponse:
    """The table and the contract stay in every link, on the way to a ruling."""
    match = _which_table(request, event)
    kept = {"sheet": match.number} if match else {}
    if contract := context.get("contract_name"):
        kept["contract"] = contract
    around = {"event": event, "tab": name, "match": match, "kept": urlencode(kept)}
    return render(request, f"referee/{name}.html", around | {"has_bids": bid_field(event.rules)} | context)


def _at_the_table(request: StaffRequest, play: Play) -> dict[str, Any]:
    """The contract and the cards tapped so far, or else the contracts to choose from."""
    choices = contracts(play)
    context: dict[str, Any] = {
        "contracts": [(choice.name(play), SUITS.get(choice.trump, "")) for choice in choices],
        "play": play,
    }
    written = request.GET.get("contract") or (choices[0].name(play) if len(choices) == 1 else "")
    taps = request.GET.get("taps", "").split()[:MOST_TAPS]
    try:
        contract = read_contract(written, play) if written else None
        shown = replay(taps, play)
    except RuleError as error:
        return context | {"error": f"{error} Start again."}
    return context | {
        "contract": contract,
        "contract_name": contract and contract.name(play),
        "shown": shown,
        "taps": "".join(f"{tap} " for tap in taps),
        "undone": " ".join(taps[:-1]),
        "open_book": faces(shown.open_book, play),
        "empty_places": range(PLAYERS - len(shown.open_book)),
        "deck": deck_rows(play, shown.cards),
    }


@staff_page(Role.FLOOR)
def book(request: StaffRequest, event: Event) -> HttpResponse:
    play = event.rules.play
    if not play:
        return _rules_page(request, event)
    context = _at_the_table(request, play)
    if context.get("contract") and not context["empty_places"]:
        cards = context["shown"].open_book
        taken = who_took(cards, context["contract"], play)
        context |= {
            "taken": taken,
            "winner": taken.card.name(play),
            "open_book": faces(cards, play, [taken.card]),
        }
    return _page(request, event, "book", context)


@staff_page(Role.FLOOR)
def renege(request: StaffRequest, event: Event) -> HttpResponse:
    play = event.rules.play
    if not play:
        return _rules_page(request, event)
    context = _at_the_table(request, play)
    if contract := context.get("contract"):
        shown: Shown = context["shown"]
        finding = find_renege(shown.books, contract, play, held=shown.held, is_bidder=shown.is_bidder)
        own = [*(book.played for book in shown.books), *shown.held]
        context |= {
            "finding": finding,
            "tech": event.rules.tech(finding.tech or "renege-unproven"),
            "books": [faces(book.cards, play, [book.played]) for book in shown.books],
            "held": faces(shown.held, play, shown.held),
            "ask_if_bidder": play.bury_joker and not contract.trump and any(card.is_joker for card in own),
        }
    return _page(request, event, "renege", context)


@staff_page(Role.FLOOR)
def bids(request: StaffRequest, event: Event) -> HttpResponse:
    rules, field = event.rules, bid_field(event.rules)
    if not field:
        return _rules_page(request, event)
    choices = [value for value, _ in field.choices]
    context: dict[str, Any] = {"play": rules.play, "choices": choices}
    if (standing := request.GET.get("standing")) in choices:
        higher = [bid for bid in choices if takes_out(bid, standing, rules)]
        context |= {"standing": standing, "higher": higher, "lower": [b for b in choices if b not in higher]}
    return _page(request, event, "bids", context)


@staff_page(Role.FLOOR)
def deal(request: StaffRequest, event: Event) -> HttpResponse:
    play = event.rules.play
    return _page(request, event, "deal", {"facts": the_deal(play)}) if play else _rules_page(request, event)


@staff_page(Role.FLOOR)
def look_up(request: StaffRequest, event: Event) -> HttpResponse:
    return _rules_page(request, event)


def _rules_page(request: StaffRequest, event: Event) -> HttpResponse:
    """The look-up, which also stands in for any question that this game cannot raise."""
    query = request.GET.get("q", "")[:MOST_SEARCH_LETTERS]
    found = search(event.rules, query, first=event_sections(event), house_rules=house_rules_in_words(event))
    return _page(request, event, "look_up", {"query": query, "found": found})

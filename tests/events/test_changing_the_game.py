import re

import pytest
from django.urls import reverse

from scoring import GAMES, Entry, rules_for
from tests.factories import BY, drawn_event, finish, play, save, tables
from tests.money.tools import with_fees
from tests.phones.phone import A_WINS, Phone, phone_event
from tests.previews import as_stored, choose, undo_last, words
from tournament.base.errors import Refused
from tournament.day.games import change_game
from tournament.day.house_rules import change_house_rules
from tournament.day.rulings import make_ruling, overturn_ruling
from tournament.day.undo import undo
from tournament.models import Event, PhoneSheet
from tournament.subjects.floor.decisions import Decision
from tournament.subjects.standings.public import champion

pytestmark = pytest.mark.django_db


def test_the_change_is_previewed_keeps_the_draw_clears_the_phones_and_can_be_undone(director):
    event = phone_event(minutes="25")
    phone = Phone(tables(event, 1)[0].team_a)
    phone.keep(A_WINS[:2])
    before, tapped = as_stored(event), phone.sheet["rows"]
    preview = director.post(f"/run/{event.slug}/setup/rules/", {"game": "norwegian"})
    assert "Print them again" in words(preview) and "by phone at 1 table are cleared" in words(preview)
    assert Event.objects.get().game == "detroit"

    assert "The game is now Norwegian Whist" in choose(director, preview).text
    assert Event.objects.get().rules.settings == rules_for("norwegian", {"minutes": "25"}).settings
    assert as_stored(event)[:6] == before[:6] and not PhoneSheet.objects.exists()
    assert phone.tap(3, A_WINS[2]), "a tap that was waiting on the phone is of the old game"

    undo_last(director, event)
    assert (Event.objects.get().game, as_stored(event)) == ("detroit", before)
    assert phone.look()["sheet"]["rows"] == tapped


def test_a_forfeit_is_no_score_and_stands_under_the_new_game():
    event = drawn_event(4, "Night:all:1")
    save(tables(event)[0], Entry(forfeit="B"))
    assert change_game(event, "american", {}, by=BY, reason="Set up wrongly")
    assert (tables(event)[0].sheet.winner, tables(event)[0].sheet.forfeit) == ("A", "B")
    assert champion(finish(event))


def test_the_first_score_fixes_the_game_and_the_undo(director):
    event = drawn_event(4, "Night:all:2", game="american")
    change_game(event, "dutch", {}, by=BY)
    play(event, 1)
    with pytest.raises(Refused, match="too late"):
        undo(event, event.undoables.first().pk, by=BY)
    page = director.post(f"/run/{event.slug}/setup/rules/", {"game": "palace", "reason": "Why not"})
    assert "can no longer be changed" in page.text and Event.objects.get().game == "dutch"


@pytest.mark.parametrize("game", sorted(GAMES.keys() - {"detroit"}))
def test_a_ruling_that_scored_a_hand_is_overturned_first_and_can_still_be_read(director, game):
    event = drawn_event(2, "Night:all:1")
    ruling, _ = make_ruling(tables(event)[0], Decision(1, "renege", "A", bidder="B", bid="5 no trump"), by=BY)
    with pytest.raises(Refused, match="first overturn it"):
        change_game(event, game, {}, by=BY)
    overturn_ruling(ruling, by=BY, reason="The wrong game")
    assert change_game(event, game, {}, by=BY)
    assert "The wrong game" in director.get(reverse("ruling", args=[event.slug, ruling.pk])).text
    assert director.get(reverse("rulings", args=[event.slug])).status_code == 200


def test_a_boston_pot_is_never_left_without_bostons():
    event = drawn_event(2, "Night:all:1", game="open")
    change_game(event, "bid_whist", {}, by=BY)
    with_fees(event, boston=500)
    for change in (
        lambda: change_game(event, "american", {}, by=BY),
        lambda: change_house_rules(event, {"bostons": "no"}, by=BY),
        lambda: undo(event, event.undoables.first().pk, by=BY),
    ):
        with pytest.raises(Refused, match="has a Boston pot"):
            change()
    assert Event.objects.get().rules.game.has_bostons


@pytest.mark.parametrize(
    ("sent", "papers"),
    [
        ({"game": "american"}, ["sheets", "rules"]),
        ({"rule-game": "9"}, ["sheets", "rules"]),
        ({"rule-minutes": "20"}, ["rules"]),
    ],
)
def test_after_a_change_the_director_is_given_what_to_print_again(director, sent, papers):
    event = drawn_event(4, "Night:all:1", game="bid_whist")
    page = choose(director, director.post(f"/run/{event.slug}/setup/rules/", sent))
    [said] = [str(each) for each in page.context["messages"] if "print them again" in str(each)]
    links = re.findall(r'href="(.*?)"', said)
    assert [link.split("?")[0] for link in links] == [
        reverse("pdf", args=[event.slug, each]) for each in papers
    ]
    assert all(director.get(link)["Content-Type"] == "application/pdf" for link in links)

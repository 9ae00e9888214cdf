from scoring import Entry
from tests.factories import BY, drawn_event, save, tables, totals
from tournament.day.posting import show_provisional
from tournament.day.sheets import dispute_sheet


def test_a_championship_round_takes_provisional_standings_down_until_they_are_shown_again(client, db):
    event = drawn_event(4, "Final four:all:1", game="open", final="championship")
    one, other = tables(event)

    def is_public():
        pages = ("", "standings.json", "projector/", f"team/{one.team_a.number}/")
        (everywhere,) = {"98765" in client.get(f"/e/{event.slug}/{page}").text for page in pages}
        return everywhere

    save(one, totals(98765, 4))
    dispute_sheet(other, by=BY, why="Unsigned")
    show_provisional(event.current_level(), by=BY)
    assert is_public()
    save(other, totals(20, 4), reason="Signed")
    assert not is_public()
    assert client.get(f"/e/{event.slug}/standings.json").json()["levels"][0]["state"] == "playing"
    for match in tables(event, 2):
        save(match, Entry(forfeit="B"))
    assert not is_public()
    show_provisional(event.current_level(), by=BY)
    assert is_public()

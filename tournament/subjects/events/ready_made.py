"""The kinds of event that clubs run, each a whole plan: its game, its house rules and its levels."""

from typing import NamedTuple

from scoring import GAMES
from tournament.subjects.events.plans import CLUB_NIGHT, LevelPlan, Plan


class Start(NamedTuple):
    title: str
    words: str
    plan: Plan


def _bid_whist(preset: str, *levels: LevelPlan, **more: str) -> Plan:
    settings = next(each.settings for each in GAMES["bid_whist"].presets if each.key == preset)
    return Plan("bid_whist", {**settings, **more}, levels)


_KNOCKOUT = LevelPlan("Knockout", None, None, "knockout")
_MIXER = LevelPlan("Mixer", None, 8, "mixer")
_FOUR_HANDS = "Two jokers, a kitty of 6 and four hands to a round."
_GAME_OF_7 = "Two jokers, a kitty of 6, and game is 7."

READY_MADE = {
    "marathon": Start(
        "The Detroit Marathon",
        "All teams play 4 rounds, then come the sweet 16, the elite 8 and the final four. "
        "One joker, a kitty of 5, and you get what you bid.",
        Plan(),
    ),
    "club": Start(
        "A club night",
        f"All teams play 4 rounds drawn at random, and the best record wins. {_FOUR_HANDS}",
        _bid_whist("four_hands", *CLUB_NIGHT),
    ),
    "mixer": Start(
        "A mixer: a new partner every round",
        f"Players enter alone and play 8 rounds, each for their own record. {_FOUR_HANDS}",
        _bid_whist("four_hands", _MIXER),
    ),
    "league": Start(
        "A league: every team meets every other",
        f"One event over several weeks, with 3 rounds a week and standings after each round. {_FOUR_HANDS}",
        _bid_whist(
            "four_hands",
            LevelPlan("League", None, None, "round_robin"),
            rounds_a_day="3",
            standings_shown="round",
        ),
    ),
    "no_kitty": Start(
        "A no-kitty club day",
        "All teams play 6 rounds drawn at random. No jokers and no kitty; game is 5, and two sets lose.",
        _bid_whist("no_kitty", LevelPlan("Club day", None, 6)),
    ),
    "senior": Start(
        "Five rounds and a final",
        "All teams play 5 rounds drawn at random, and the best two play a final. The game is the Marathon's.",
        Plan(levels=(LevelPlan("Qualifier", None, 5), LevelPlan("Final", 2, 1))),
    ),
    "open": Start(
        "A big open: moving tables, then a knockout",
        f"For 8 rounds team A stays and team B moves up a table. The best 8 play a knockout. {_FOUR_HANDS}",
        _bid_whist(
            "four_hands", LevelPlan("Qualifier", None, 8, "moving"), LevelPlan("Last 8", 8, None, "knockout")
        ),
    ),
    "knockout": Start(
        "A knockout",
        "One loss puts a team out. Two jokers and a kitty of 6; the first to win 3 of 5 hands goes on.",
        _bid_whist("three_of_five", _KNOCKOUT),
    ),
    "reunion": Start(
        "A family reunion: knockout, best of 3",
        f"The first team to win 2 games goes on, and the other is out. {_GAME_OF_7}",
        _bid_whist("game_of_7", _KNOCKOUT, best_of="3"),
    ),
    "ladder": Start(
        "A church social: winners move up",
        f"For 6 rounds, the winners move up a table and the losers stay. {_GAME_OF_7}",
        _bid_whist("game_of_7", LevelPlan("Main game", None, 6, "winners_move")),
    ),
    "line": Start(
        "A cookout: rise and fly",
        f"Winners keep their table and losers go to the end of the line, until you end it. {_GAME_OF_7}",
        _bid_whist("game_of_7", LevelPlan("Main game", None, None, "rise_and_fly")),
    ),
    "drive": Start(
        "A whist drive",
        "Players enter alone, have a new partner in each of 8 rounds, and are ranked by points. "
        "American Whist, with no bidding.",
        Plan("american", {"rank_by": "points,wins"}, (_MIXER,)),
    ),
    "double": Start(
        "Spades or another game: double knockout",
        "A team is out on its second loss. You enter each side's total, and the higher wins.",
        Plan("open", {}, (LevelPlan("Knockout", None, None, "double_knockout"),)),
    ),
    "moving": Start(
        "Pinochle or another game: moving tables",
        "For 5 rounds team A stays and team B moves up a table. You enter each side's total. "
        "Teams are ranked by points, with standings after each round.",
        Plan(
            "open",
            {"rank_by": "points,wins", "standings_shown": "round"},
            (LevelPlan("Main game", None, 5, "moving"),),
        ),
    ),
}

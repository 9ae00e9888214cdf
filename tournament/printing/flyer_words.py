"""What a flyer says of the play, and which address its code carries."""

from typing import NamedTuple

from django.conf import settings
from django.urls import reverse

from scoring.text.cells import counted
from tournament.base import limits
from tournament.formats import FORMATS
from tournament.laptop.hall.switch import hall_switch
from tournament.models import Event
from tournament.subjects.signups.opening import takes_signups

AHEAD = "For sign-up from home ahead of the day, print the flyer from a hosted copy."


class Code(NamedTuple):
    url: str
    heading: str
    how: str  # on the flyer
    reach: str  # for the director


def flyer_code(event: Event) -> Code | None:
    """None while sign-up is closed."""
    if not takes_signups(event):
        return None
    path = reverse("signup", args=[event.slug])
    if settings.PUBLIC_URL:
        url = settings.PUBLIC_URL + path
        how = "Point your phone's camera at the code, or go to"
        return Code(url, "Sign up by phone", how, f"The flyer's code opens {url} from anywhere.")
    if site := hall_switch.url_once_open():
        how = "Join the hall's Wi-Fi. Then point your phone's camera at the code, or go to"
        reach = (
            f"The flyer's code opens {site}{path}. It works only on the network that this laptop is on now, "
            f"while the laptop is open to the hall: print it at the hall, for walk-ins. {AHEAD}"
        )
        return Code(site + path, "Sign up at the hall", how, reach)
    url = f"http://localhost:{hall_switch.port or settings.PORT}{path}"
    reach = (
        f"No phone can open the flyer's code, {url}, as this laptop is on no network. "
        f"Join the hall's Wi-Fi and print it again. {AHEAD}"
    )
    return Code(url, "Sign up at the desk", "This address opens only on the director's laptop:", reach)


def code_note(event: Event) -> str:
    """What the director should know before pinning it up."""
    code = flyer_code(event)
    return code.reach if code else "Sign-up is not open, so the flyer has no sign-up code."


def play_words(event: Event) -> str:
    """Such as "4 rounds. Opponents are drawn by lot.", and then the cuts, which too small a field skips."""
    first, *later = event.planned_levels()
    kind, most = FORMATS[first.format], event.cap or limits.TEAMS
    sizes = ", then ".join(str(level.size) for level in later if level.size and level.size < most)
    sentences = [
        f"{counted(first.round_count, 'round')}." if first.round_count else "",
        f"Each day of play has {counted(int(each_day), 'round')}."
        if (each_day := event.rules["rounds_a_day"])
        else "",
        kind.pitch or kind.summary,
        sizes and event.words(f"With enough teams, the field is cut to {sizes}."),
    ]
    return " ".join(filter(None, sentences))


def cap_words(event: Event) -> str:
    return f"Room for {event.words.count(event.cap)}" if event.cap else ""

"""The browsers that the tests can drive. BIDWHIST_BROWSER chooses one, and Chromium is the default."""

import os
import shutil

from playwright.sync_api import Locator, LocatorAssertions

IN_FIREFOX = {"chromium": False, "firefox": True}[os.environ.get("BIDWHIST_BROWSER", "chromium")]
NAME = "Firefox" if IN_FIREFOX else "Chromium"
_PROGRAMS = {
    "Chromium": [
        *("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
    "Firefox": ["firefox-esr", "firefox"],
}
PROGRAM = next(filter(None, map(shutil.which, _PROGRAMS[NAME])), None)

# Phones reach the laptop over plain HTTP by a name that is not localhost, and browsers trust that less.
HALL = "hall.test"

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HALL} 127.0.0.1",
]
FIREFOX_PREFERENCES = {
    "network.dns.localDomains": HALL,
    "network.proxy.type": 0,
    # Firefox asks nothing of the internet.
    "app.normandy.enabled": False,
    "app.update.auto": False,
    "browser.region.network.url": "",
    "browser.region.update.enabled": False,
    "browser.topsites.contile.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.blocklist.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}
_SILENT = "Firefox starts no sound on a machine without a sound card."
_NO_CAMERA = "Firefox's fake camera cannot show a file."
NOT_IN_FIREFOX = {
    "test_a_round_of_32_goes_from_the_camera_to_the_standings_at_one_key_a_sheet": _NO_CAMERA,
    "test_the_camera_hints_retakes_rests_and_stops": _NO_CAMERA,
    "test_it_counts_by_the_servers_time_through_a_refresh_and_a_sleep_and_rings": _SILENT,
    "test_the_voice_speaks_halfway_and_time": _SILENT,
    "test_from_the_fee_through_the_door_to_the_prize_plan": "The driver's double click is two single ones.",
    "test_quick_payments_move_nothing_and_each_is_booked_as_chosen": "The driver scrolls before it clicks.",
}
# Chromium runs every test without these, as Safari 15.0 does. Firefox keeps its own.
AS_SAFARI_15 = """
  for (const [owner, names] of [
    [AbortSignal, "timeout any"],
    [Array.prototype, "at findLast findLastIndex toSorted toReversed toSpliced with"],
    [String.prototype, "at"],
    [Object, "groupBy"],
    [Promise, "withResolvers"],
    [Crypto.prototype, "randomUUID"],
    [Navigator.prototype, "userActivation"],
    [SubmitEvent.prototype, "submitter"],
    [window, "structuredClone requestIdleCallback BroadcastChannel"],
  ]) for (const name of names.split(" ")) delete owner[name];
"""


def launch(playwright, text_size=16, flags=()):
    """`text_size` is the browser's own setting for the size of text, in pixels. `flags` are for Chromium."""
    if IN_FIREFOX:
        return playwright.firefox.launch(
            channel="moz-firefox",  # a stock Firefox, over WebDriver BiDi
            executable_path=PROGRAM,
            firefox_user_prefs={**FIREFOX_PREFERENCES, "font.size.variable.x-western": text_size},
            env={**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},  # or the settings' server is not changed
        )
    return playwright.chromium.launch(
        executable_path=PROGRAM,
        args=[*CHROMIUM_FLAGS, *flags, f"--blink-settings=defaultFontSize={text_size}"],
    )


def suit_firefox(patch):
    """Its driver takes a tap and does nothing. And only one window has the focus, where in Chromium each has."""
    to_be_focused = LocatorAssertions.to_be_focused

    def in_front(expected, **options):
        expected._sync(expected._impl_obj._actual_locator.page.bring_to_front())
        to_be_focused(expected, **options)

    patch.setattr(Locator, "tap", Locator.click)
    patch.setattr(LocatorAssertions, "to_be_focused", in_front)

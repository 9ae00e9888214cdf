"""Windows' installer and uninstaller, with the data folder in its usual place."""

import copy

from tests.downloads.laptops import NAME, wait_for
from tests.downloads.test_double_click import quit_at

LISTED = r"""
import winreg
try:
    key = winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Microsoft\Windows\CurrentVersion\Uninstall\BidWhistDirector")
    print(winreg.QueryValueEx(key, "DisplayName")[0])
except OSError:
    pass
"""


def test_it_installs_for_one_user_replaces_itself_and_leaves_the_data(windows, downloads):
    def run(program):
        with installed.click(windows.program(program, "/S")) as running:
            return running.wait(600)

    local, roaming = (windows.folder(name) for name in ("LOCALAPPDATA", "APPDATA"))
    installed = copy.copy(windows)
    installed.top, installed.home = local / "Programs" / NAME, local / "bidwhist"
    installed.environment = {
        key: value for key, value in windows.environment.items() if key != "BIDWHIST_HOME"
    }
    assert not installed.top.exists() and not installed.home.exists(), "This would spoil a real installation."
    entry = roaming / f"Microsoft/Windows/Start Menu/Programs/{NAME}.lnk"

    assert run(downloads / "bidwhist-setup.exe") == 0
    assert entry.exists() and windows.python(LISTED) == NAME
    installed.make_event("cup", 4)
    url = installed.double_click()
    stale = installed.top / "program/Lib/site-packages/tournament/migrations/9999_later.py"
    stale.touch()
    assert (run(downloads / "bidwhist-setup.exe"), stale.exists()) == (1, True), (
        "It replaced a running program."
    )
    quit_at(installed, url)
    (installed.home / "bidwhist.sqlite3").rename(installed.home / "aside")
    (installed.home / "bidwhist.sqlite3").mkdir()
    with installed.click():  # which fails, and its box stays open
        installed.read_the_box(close=False)
        assert (run(downloads / "bidwhist-setup.exe"), stale.exists()) == (1, True)
        installed.read_the_box()
    (installed.home / "bidwhist.sqlite3").rmdir()
    (installed.home / "aside").rename(installed.home / "bidwhist.sqlite3")
    assert (run(downloads / "bidwhist-setup.exe"), stale.exists()) == (0, False)
    assert len(installed.export("cup", "teams")) == 4

    assert run(installed.top / "Uninstall.exe") == 0
    wait_for(lambda: not (installed.top.exists() or entry.exists() or windows.python(LISTED)))
    assert installed.sql("SELECT count(*) FROM tournament_team") == [(4,)]

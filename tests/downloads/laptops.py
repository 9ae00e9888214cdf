"""A download, unpacked on a laptop of its system and used from outside, as a director or a script would."""

import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.downloads import wine
from tests.running.program import Program

NAME = "Bid Whist Director"
READ_THE_BOX = f"""
import ctypes, time
windows, words = ctypes.windll.user32, ctypes.create_unicode_buffer(2000)
while not (windows.GetDlgItemTextW(box := windows.FindWindowW("#32770", "{NAME}"), 0xFFFF, words, 2000)):
    time.sleep(0.2)
print(words.value)
"""


def wait_for(find, seconds=120):
    give_up = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < give_up, "It never came."
        time.sleep(0.1)
    return found


class Laptop(Program):
    """Linux or a Mac. Its path has no Python, and stand-ins that note what the desktop was asked to show."""

    TOOLS = ("cat", "dirname", "mktemp", "readlink", "rm", "caffeinate")
    STAND_INS = ("browser", "xdg-open", "open", "zenity", "osascript")

    def __init__(self, top, scratch, environment=None):
        self.top, self.home, self.database_url = top, scratch / "Données du café", ""
        self.notes, self.tools = scratch / "shown.txt", scratch / "tools"
        self.notes.touch()
        self.tools.mkdir()
        self.environment = {
            **self.desktop(environment),
            "BIDWHIST_HOME": self.spelled(self.home),
            "PYTHONHOME": "another Python",  # which a download must pay no heed to
            "TRIAL": secrets.token_hex(8),
        }

    def desktop(self, environment):
        for name, tool in zip(self.TOOLS, map(shutil.which, self.TOOLS), strict=True):
            if tool:
                (self.tools / name).symlink_to(tool)
        self.lay_stand_ins()
        return {"PATH": str(self.tools), "HOME": str(self.tools.parent), "BROWSER": "browser"}

    def lay_stand_ins(self):
        for name in self.STAND_INS:
            (self.tools / name).write_text(f"#!/bin/sh\nprintf '%s\\n' \"$*\" >>'{self.notes}'\n")
            (self.tools / name).chmod(0o755)

    def spelled(self, path):
        return str(path)

    def command(self, arguments):
        return [self.top / "bidwhist", *arguments]

    def icon(self):
        return [self.top / (f"{NAME}.app/Contents/MacOS/start" if sys.platform == "darwin" else NAME)]

    def start(self, *arguments, environment=None, **options):
        spelled = [self.spelled(each) if isinstance(each, os.PathLike) else str(each) for each in arguments]
        return self.launch(self.command(spelled), cwd=self.top, **options)

    def launch(self, command, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(command, env=self.environment, encoding="utf-8", **{**pipes, **options})

    def click(self, command=None):
        return self.launch(command or self.icon(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def shown(self):
        return self.notes.read_text(encoding="utf-8").splitlines()

    def double_click(self):
        """The address that the browser was opened at."""
        before = len(self.shown())
        with self.click() as icon:
            assert icon.wait(300) == 0
        return wait_for(lambda: self.shown()[before:])[0].strip()

    def failed_click(self):
        """What the box said."""
        with self.click() as icon:
            assert icon.wait(300) == 1
        return "\n".join(self.shown())

    def servers(self):
        """Those that this laptop started, known by a mark in their environment."""
        found = []
        for process in psutil.process_iter(["cmdline"]):
            with suppress(psutil.Error):
                if "serve" in (process.info["cmdline"] or ()) and self.is_ours(process):
                    found.append(process)
        return found

    def is_ours(self, process):
        return process.environ().get("TRIAL") == self.environment["TRIAL"]

    def kill(self):
        for server in self.servers():
            with suppress(psutil.NoSuchProcess):
                server.kill()
        wait_for(lambda: not self.servers())


class Windows(Laptop):
    RUNNER = ()

    def desktop(self, environment):
        browser = self.tools / "browser.cmd"
        browser.write_text(f'@echo %1 >>"{self.notes}"')
        return {**os.environ, "PATH": os.path.expandvars(r"%SystemRoot%\System32"), "BROWSER": str(browser)}

    def command(self, arguments):
        return [*self.RUNNER, "cmd", "/c", r".\bidwhist.cmd", *arguments]

    def program(self, path, *arguments):
        return [*self.RUNNER, self.spelled(path), *arguments]

    def icon(self):
        return self.program(self.top / f"{NAME}.exe")

    def python(self, code):
        with self.launch(
            self.program(self.top / "program/python.exe", "-IB", "-Xutf8", "-c", code)
        ) as python:
            try:
                out, said = python.communicate(timeout=300)
            finally:
                python.kill()
        assert python.returncode == 0, said
        return out.strip()

    def folder(self, variable):
        return Path(self.python(f"import os; print(os.environ['{variable}'])"))

    def read_the_box(self, close=True):
        return self.python(READ_THE_BOX + "windows.PostMessageW(box, 0x10, 0, 0)" * close)

    def failed_click(self, command=None):
        with self.click(command) as icon:
            said = self.read_the_box()
            assert icon.wait(60) == 1
        return said


class Wine(Windows):
    RUNNER = ("wine",)
    STAND_INS = ("xdg-open",)  # where Wine sends an address that Windows would open

    def desktop(self, environment):
        self.lay_stand_ins()
        return {**environment, "PATH": f"{self.tools}:{environment['PATH']}"}

    def spelled(self, path):
        return wine.spelled(path)

    def folder(self, variable):
        in_c = str(super().folder(variable)).removeprefix("C:\\").replace("\\", "/")
        return Path(self.environment["WINEPREFIX"], "drive_c", in_c)

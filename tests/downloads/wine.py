"""An empty Wine prefix to stand for a Windows laptop. Wine's gaps are filled here, never in the download."""

import os
import subprocess
from contextlib import contextmanager

USER = "José Núñez"
# Wine 8 lacks this library, from which Rust takes its random numbers.
PROCESS_PRNG = """
__declspec(dllimport) unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
"""


@contextmanager
def prefix(folder):
    """Yields the environment that runs programs in it, on a screen of its own and in Detroit's time zone."""
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "USER": USER,
            "LANG": "C.UTF-8",
            "TZ": "America/Detroit",
            "DISPLAY": f":{xvfb.stdout.readline().strip()}",
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            # No offer to download Mono or Gecko, and no Linux menu entries. Python's _wmi aborts in Wine's wbemprox.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,wbemprox=d",
        }
        quietly = {
            "env": environment,
            "check": True,
            "stdout": subprocess.DEVNULL,
            "stderr": subprocess.DEVNULL,
        }
        try:
            folder.mkdir(exist_ok=True)
            subprocess.run(["wineserver", "--persistent"], **quietly)
            subprocess.run(["wine", "winecfg", "/v", "win10"], **quietly)
            library = folder / "drive_c/windows/system32/bcryptprimitives.dll"
            compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-o", library, "-x", "c", "-", "-ladvapi32"]
            subprocess.run(compiler, input=PROCESS_PRNG.encode(), **quietly)
            yield environment
        finally:
            subprocess.run(["wineserver", "--kill"], env=environment)  # this prefix's programs alone
            xvfb.terminate()


def spelled(path):
    """A path as Windows writes it."""
    _, in_c, rest = str(path).partition("/drive_c/")
    return (f"C:/{rest}" if in_c else f"Z:{path}").replace("/", "\\")

"""An empty Wine prefix to stand for a Windows laptop. Wine's gaps are filled here, never in the download."""

import os
import subprocess
from contextlib import contextmanager

from tests.databases import CHECKOUT

USER = "José Núñez"
# Wine 8 lacks this library, from which Rust takes its random numbers.
PROCESS_PRNG = """
__declspec(dllimport) unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
"""
# Wine 8's C library lacks the complex numbers that numpy calls for. The build's tools fetch Microsoft's own.
FETCH_UCRT = """
import hashlib, sys, urllib.request, rattler, rattler.package_streaming
name = "ucrt-10.0.26100.0-h57928b3_0.conda"
file, _ = urllib.request.urlretrieve(f"{rattler.Channel('conda-forge').base_url}win-64/{name}", f"{sys.argv[1]}.conda")
digest = hashlib.sha256(open(file, "rb").read()).hexdigest()
assert digest == "3005729dce6f3d3f5ec91dfc49fc75a0095f9cd23bab49efb899657297ac91a5"
rattler.package_streaming.extract(file, sys.argv[1])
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
            # No offer to download Mono or Gecko, no Linux menu entries, and no debugger to hold a crash open.
            # Python's _wmi aborts in Wine's wbemprox.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,wbemprox=d",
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
            _fill_gaps(folder, quietly)
            yield environment
        finally:
            subprocess.run(["wineserver", "--kill"], env=environment)  # this prefix's programs alone
            xvfb.terminate()


def _fill_gaps(folder, quietly):
    system = folder / "drive_c/windows/system32"
    compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-o", system / "bcryptprimitives.dll"]
    subprocess.run([*compiler, "-x", "c", "-", "-ladvapi32"], input=PROCESS_PRNG.encode(), **quietly)
    subprocess.run([CHECKOUT / "build/tools/bin/python", "-c", FETCH_UCRT, folder / "ucrt"], check=True)
    (folder / "ucrt/ucrtbase.dll").replace(system / "ucrtbase.dll")
    overrides = r"HKCU\Software\Wine\DllOverrides"
    subprocess.run(["wine", "reg", "add", overrides, "/v", "ucrtbase", "/d", "native,builtin"], **quietly)


def spelled(path):
    """A path as Windows writes it."""
    _, in_c, rest = str(path).partition("/drive_c/")
    return (f"C:/{rest}" if in_c else f"Z:{path}").replace("/", "\\")

"""What a compiled file of any of the three systems is for and what it loads, and the check of a whole download."""

import hashlib
import re
import struct
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import lief

from downloads.targets import OLDEST_MACOS, Target

lief.logging.disable()

SYSTEMS = {b"\x7fELF": "linux", b"\xcf\xfa\xed\xfe": "macos", b"\xca\xfe\xba\xbe": "macos"}
PROCESSORS = {"AMD64": "x86_64", "X86_64": "x86_64", "ARM64": "arm64", "AARCH64": "arm64"}
# What every copy of each system has.
OF_THE_SYSTEM = {
    "windows": r"api-ms-win-.*|(advapi32|bcrypt|bcryptprimitives|comctl32|crypt32|gdi32|iphlpapi|kernel32|msvcrt|ntdll|ole32"
    r"|oleaut32|pdh|powrprof|propsys|psapi|rpcrt4|shell32|user32|version|winmm|ws2_32)\.dll",
    "macos": r"/usr/lib/.*|/System/Library/.*",
    "linux": r"(ld-linux-x86-64|lib(c|dl|gcc_s|m|pthread|rt|stdc\+\+|util|z))\.so\.\d",
}


class Binary(NamedTuple):
    system: str
    processor: str
    needs: list[str]
    parsed: Any
    whole: Any = None  # lief frees a Mac file's parts along with it


def read(path: Path, target: Target) -> Binary | None:
    """None if it is not compiled code. Of a Mac's file for two processors, the part for the target."""
    with path.open("rb") as file:
        start = file.read(4)
    system = "windows" if start[:2] == b"MZ" else SYSTEMS.get(start)
    parsed: Any
    if system == "windows":
        parsed = lief.PE.parse(path)
        return Binary(
            system, _named(parsed.header.machine), [each.name.lower() for each in parsed.imports], parsed
        )
    if system == "linux":
        parsed = lief.ELF.parse(path)
        return Binary(system, _named(parsed.header.machine_type), list(parsed.libraries), parsed)
    if system == "macos":
        whole: Any = lief.MachO.parse(path)
        parsed = max(whole, key=lambda part: _named(part.header.cpu_type) == target.processor)
        needs = [each.name for each in parsed.libraries if each.command.name != "ID_DYLIB"]
        return Binary(system, _named(parsed.header.cpu_type), needs, parsed, whole)
    return None


def brought_along(binary: Binary) -> set[str]:
    """The names of the files that it loads and the system may lack."""
    return {
        PurePosixPath(need).name
        for need in binary.needs
        if not re.fullmatch(OF_THE_SYSTEM[binary.system], need)
    }


def faults(folder: Path, target: Target) -> Iterator[str]:
    """Whatever would keep a compiled file in the folder from loading on the target's oldest system."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    names = {path.name.lower() for path in files}
    for path in files:
        if binary := read(path, target):
            found = [f"needs {name}" for name in brought_along(binary) if name.lower() not in names]
            if (binary.system, binary.processor) != (target.system, target.processor):
                found.append(f"is for {binary.system} on {binary.processor}")
            elif binary.system == "macos":
                found += _faults_on_a_mac(path, binary)
            yield from (f"{path.relative_to(folder)} {fault}" for fault in found)


def _named(processor: Any) -> str:
    return PROCESSORS.get(processor.name, processor.name)


def _faults_on_a_mac(path: Path, binary: Binary) -> Iterator[str]:
    parsed = binary.parsed
    oldest = parsed.build_version.minos if parsed.has_build_version else parsed.version_min.version
    if tuple(oldest[:2]) > (OLDEST_MACOS, 0):
        yield f"needs macOS {oldest[0]}.{oldest[1]}"
    searched = [each.path for each in parsed.rpaths]
    for need in binary.needs:
        places = (
            need.replace("@rpath", place).replace("@loader_path", str(path.parent))
            for place in searched or [""]
        )
        if not re.fullmatch(OF_THE_SYSTEM["macos"], need) and not any(
            Path(place).is_file() for place in places
        ):
            yield f"would not find {need}"
    if binary.processor == "arm64" and not _is_sealed(path.read_bytes()[parsed.fat_offset :], parsed):
        yield "has no sound ad hoc signature, without which Apple silicon runs nothing"


def _is_sealed(code: bytes, parsed: Any) -> bool:
    """Whether each page has the hash that the signature's code directory lists. Apple's cs_blobs.h has the layout."""
    if not parsed.has_code_signature:
        return False
    signature = code[parsed.code_signature.data_offset :]
    directory = signature[struct.unpack_from(">I", signature, 16)[0] :]
    first, _, _, pages, length, size, kind, _, power = struct.unpack_from(">5I4B", directory, 16)
    digest = hashlib.sha1 if kind == 1 else hashlib.sha256
    return all(
        digest(code[page << power : min((page + 1) << power, length)]).digest()
        == directory[first + page * size : first + (page + 1) * size]
        for page in range(pages)
    )

"""Reading what a Java program keeps with `java.util.prefs`, which is another thing on each system."""

import contextlib
import importlib
import platform
import plistlib
import re
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError


def user_preference(package: str, key: str) -> str | None:
    """The package has at least three parts, in lower case. A damaged store is empty, as it is to Java."""
    read = {"Windows": _in_registry, "Darwin": _in_plist}.get(platform.system(), _in_files)
    with contextlib.suppress(OSError, KeyError, ValueError, ExpatError, ElementTree.ParseError):
        return read(package.split("."), key)
    return None


def _in_files(node: list[str], key: str) -> str:
    entries = ElementTree.parse(Path.home().joinpath(".java/.userPrefs", *node, "prefs.xml")).iter("entry")
    return {entry.attrib["key"]: entry.attrib["value"] for entry in entries}[key]


def _in_plist(node: list[str], key: str) -> str:
    """As in the JDK's `MacOSXPreferencesFile.m`."""
    file = Path.home() / "Library/Preferences" / f"{'.'.join(node[:3])}.plist"
    values = plistlib.loads(file.read_bytes())[f"/{'/'.join(node[:3])}/"]
    for part in node[3:]:
        values = values[f"{part}/"]
    return str(values[key])


def _in_registry(node: list[str], key: str) -> str:
    """`WindowsPreferences` puts a slash before each capital, and has escapes for slashes and other letters."""
    registry = importlib.import_module("winreg")
    with registry.OpenKey(
        registry.HKEY_CURRENT_USER, "\\".join(["Software", "JavaSoft", "Prefs", *node])
    ) as found:
        value, _ = registry.QueryValueEx(found, re.sub("[A-Z]", r"/\g<0>", key))

    def letter(escape: re.Match[str]) -> str:
        return {"//": "\\", "\\": "/"}.get(escape[0]) or escape[2] or chr(int(escape[1], 16))

    units = re.sub(r"/u([0-9a-fA-F]{4})|/([A-Z])|//|\\", letter, value)
    return units.encode("utf-16", "surrogatepass").decode("utf-16")

"""Rewrite the list of names that VASSAL knows, from a git clone of its source that has its release tags.

python tools/vassal_names.py VASSAL_CLONE 3.7.26
"""

import io
import json
import re
import subprocess
import sys
import tarfile
from collections import defaultdict
from pathlib import Path, PurePosixPath

TARGET = Path(__file__).parent.parent / "scengen/vassal/checks/engine_names.json"
MAIN = "vassal-app/src/main"
# Modules keep the attributes that an older editor wrote, so those of each series count as known.
OLDER_RELEASES = ("3.2.17", "3.4.13", "3.5.8", "3.6.19")
NAME = r"[A-Za-z_][\w -]*"
REFERENCE = r'"[^"\n]*"|\b(?:[A-Z]\w*\.)?[A-Z][A-Z0-9_]*\b'
ATTRIBUTE_METHODS = "setAttribute|getAttributeNames|getAttributeValueString|build|getBuildElement"
PROPERTY_METHODS = r"get(?:Localized|Public|LocalizedPublic)?Property|getPropertyNames"


class Release:
    """The Java classes of one release, by their full names."""

    def __init__(self, clone: str, tag: str) -> None:
        self.classes: dict[str, str] = {}
        self._supertypes: dict[str, list[str]] = {}
        files = git(clone, "ls-tree", "-r", "--name-only", tag).decode().splitlines()
        root = f"{MAIN}/java" if any(name.startswith(MAIN) for name in files) else "src"
        with tarfile.open(fileobj=io.BytesIO(git(clone, "archive", f"{tag}:{root}/VASSAL"))) as archive:
            for member in archive:
                if member.name.endswith(".java") and (file := archive.extractfile(member)):
                    name = "VASSAL." + member.name.removesuffix(".java").replace("/", ".")
                    self.classes[name] = without_comments(file.read().decode(errors="replace"))
        resources = f"{MAIN}/resources/"
        self.resources = [name.removeprefix(resources) for name in files if name.startswith(resources)]

    def find(self, simple_name: str, used_in: str) -> str | None:
        imports = re.findall(r"\nimport ([\w.]+);", self.classes[used_in])
        imported = [name for name in imports if name.endswith(f".{simple_name}")]
        candidates = [*imported, f"{used_in.rpartition('.')[0]}.{simple_name}", simple_name]
        return next((name for name in candidates if name in self.classes), None)

    def supertypes(self, name: str) -> list[str]:
        """The class itself, then all that it extends or implements."""
        if name not in self._supertypes:
            header = re.findall(
                rf"(?:class|interface) {name.rpartition('.')[2]}\b([^{{]*)", self.classes[name]
            )
            words = re.findall(r"[\w.]+", re.sub(r"<[^>]*>", "", header[0])) if header else []
            parents = [parent for word in words if (parent := self.find(word, name)) and parent != name]
            self._supertypes[name] = [
                name,
                *(above for parent in parents for above in self.supertypes(parent)),
            ]
        return self._supertypes[name]

    def value(self, reference: str, used_in: str) -> str | None:
        """The text of a literal, or of a constant such as `NAME` or `Map.NAME`."""
        if reference.startswith('"'):
            return reference[1:-1]
        owner, _, constant = reference.rpartition(".")
        start = self.find(owner, used_in) if owner else used_in
        for name in self.supertypes(start) if start else []:
            if match := re.search(rf"String\s+{constant}\s*=\s*({REFERENCE})\s*;", self.classes[name]):
                return self.value(match[1], name)
        return None

    def names_in(self, code: str, used_in: str) -> set[str]:
        values = (self.value(reference, used_in) for reference in set(re.findall(REFERENCE, code)))
        return {value for value in values if value and re.fullmatch(NAME, value)}

    def methods(self, name: str, pattern: str) -> str:
        found = re.findall(
            rf"^( +)public [\w<>\[\]]+ (?:{pattern})\((.*?)^\1\}}", self.classes[name], re.M | re.S
        )
        return "\n".join(body for _, body in found)


def git(clone: str, *arguments: str) -> bytes:
    return subprocess.run(["git", "-C", clone, *arguments], check=True, capture_output=True).stdout


def without_comments(java: str) -> str:
    return re.sub(r'("(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\])\')|/\*.*?\*/|//[^\n]*', r"\1", java, flags=re.S)


def components(releases: list[Release]) -> dict[str, list[str]]:
    """Every class that the newest release can build from an element, with the attributes that it reads."""
    attributes: dict[str, set[str]] = defaultdict(set)
    newest = releases[-1]
    for name, java in newest.classes.items():
        simple = name.rpartition(".")[2]
        if "VASSAL.build.Buildable" not in newest.supertypes(name) or f"public class {simple}" not in java:
            continue
        for release in releases:
            for owner in release.supertypes(name) if name in release.classes else []:
                # Toolbar items choose the names of their button's attributes in the constructor.
                chosen = re.findall(r"set\w+Key\((.*?)\)|Key\s*=(.*?);", release.classes[owner])
                code = release.methods(owner, ATTRIBUTE_METHODS) + " ".join(map(" ".join, chosen))
                attributes[name] |= release.names_in(code, owner)
    return {name: sorted(word for word in words if " " not in word) for name, words in attributes.items()}


def traits(release: Release) -> list[str]:
    encoder = "VASSAL.build.module.BasicCommandEncoder"
    references = re.findall(r"Map\.entry\((\w+\.\w*ID),", release.classes[encoder])
    kinds = set()
    for reference in references:
        owner, constant = reference.split(".")
        kinds.update(re.findall(rf'String {constant} = "(\w+)', release.classes[f"VASSAL.counters.{owner}"]))
    return sorted(kinds)


def properties(release: Release) -> list[str]:
    """What pieces, maps and the module answer to, and what components supply to their own formats."""
    names: set[str] = set()
    for name, java in release.classes.items():
        if name.startswith(("VASSAL.build.", "VASSAL.counters.")):
            supplied = re.findall(rf"\bset(?:Persistent)?Property\(\s*({REFERENCE})", java)
            code = release.methods(name, PROPERTY_METHODS) + " ".join(supplied)
            names |= release.names_in(code, name)
    return sorted(name for name in names if not name.startswith("_"))


def functions(clone: str, newest: str) -> dict[str, dict[int, str]]:
    """For each expression function and number of arguments, the first release that had it."""
    tags = [tag for tag in git(clone, "tag").decode().split() if re.fullmatch(r"\d+\.\d+\.\d+", tag)]
    first: dict[tuple[str, int], str] = {}
    for tag in sorted((tag for tag in tags if numbers(tag) <= numbers(newest)), key=numbers):
        files = git(clone, "ls-tree", "-r", "--name-only", tag).decode().splitlines()
        path = next(name for name in files if name.endswith("/init_expression.bsh"))
        script = without_comments(git(clone, "show", f"{tag}:{path}").decode())
        declared = re.findall(r"^ ?([A-Z]\w*) ?\(([^)]*)\)\s*\{", script, re.M)
        present = [(name, len(arguments.split(",")) if arguments else 0) for name, arguments in declared]
        first = {signature: first.get(signature, tag) for signature in present}
    found: dict[str, dict[int, str]] = defaultdict(dict)
    for (name, count), tag in first.items():
        # Nothing older than the oldest tag can be told apart from it.
        found[name][count] = "0" if tag == min(tags, key=numbers) else tag
    return found


def numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def main(clone: str, version: str) -> None:
    releases = [Release(clone, tag) for tag in (*OLDER_RELEASES, version)]
    newest = releases[-1]
    pictures = (".gif", ".jpg", ".png", ".svg")
    names = {
        "version": version,
        "components": {name: " ".join(words) for name, words in components(releases).items()},
        "functions": {
            name: " ".join(f"{count}:{tag}" for count, tag in sorted(since.items()))
            for name, since in functions(clone, version).items()
        },
        "images": sorted(name for name in newest.resources if PurePosixPath(name).suffix in pictures),
        "properties": properties(newest),
        "traits": traits(newest),
    }
    TARGET.write_text(json.dumps(names, indent=1, sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Read-only access to the files of a folder or a zip, by exact-case names on every platform."""

import lzma
import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import IO

from scengen.diagnostics import Fault, InputError, NotFoundError, Severity, SourceFile, Span
from scengen.storage.text import LARGEST_TEXT_FILE, UNREADABLE_FILE, decoded

MOST_FILES = 200_000
LARGEST_FILE = 256 * 2**20
LARGEST_UNPACKED_ARCHIVE = 8 * 2**30

ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)
"""What zipfile lets through: RuntimeError for a password, NotImplementedError for rare compression."""

UNREADABLE_ARCHIVE = Fault(
    "unreadable-archive",
    Severity.ERROR,
    """A zip is damaged, or a zip or folder is beyond scengen's limits.

    The limits are 200,000 files, 8 GB unpacked, 256 MB for one file and 32 MB for a text file.
    Download or pack a damaged zip again, without a password.""",
)
PATH_LEADS_OUTSIDE = Fault(
    "path-leads-outside",
    Severity.ERROR,
    """A member of a zip, or a link in a folder, leads to somewhere outside it.

    Unpacking or following it could touch files that are no part of the game, so scengen refuses the whole.
    Replace links with the files themselves, and pack a zip from inside the folder that holds the game.""",
)


class FileTree:
    """The files under one root. Names are relative to it, with `/` between their parts."""

    def __init__(self, path: Path, names: Iterable[str], opener: Callable[[str], IO[bytes]]) -> None:
        self.path = path
        self.names = tuple(sorted(names))
        self._known = frozenset(self.names)
        self._open = opener

    def __contains__(self, name: str) -> bool:
        return name in self._known

    def label(self, name: str) -> SourceFile:
        """How a report names a file of the tree, without its text."""
        return SourceFile.at(self.path / name)

    def read(self, name: str, limit: int = LARGEST_FILE) -> bytes:
        """A file's bytes. Raises `InputError` if it is absent, unreadable or longer than `limit`."""
        if name not in self:
            problem, remedy = "does not exist", "check its name, with its capital letters"
        else:
            try:
                with self._open(name) as file:
                    data = b"".join(_chunks(file, limit))
                if len(data) <= limit:
                    return data
                problem, remedy = f"is larger than {limit / 2**20:g} MB", "make it smaller"
            except ZIP_DAMAGE as error:
                problem = f"cannot be read: {error}"
                remedy = "check its permissions or, in a zip, pack it again without a password"
        raise InputError([UNREADABLE_FILE.found(f"{name} {problem}", at=Span(self.label(name)), help=remedy)])

    def source(self, name: str) -> SourceFile:
        """A file as text. Raises `InputError`."""
        return decoded(self.label(name), self.read(name, LARGEST_TEXT_FILE))


@contextmanager
def open_tree(path: Path) -> Iterator[FileTree]:
    """Open a folder or a zip. Hidden folders such as `.git`, and the `__MACOSX` of a zip, are left out.

    Raises `NotFoundError` if there is no such path, and `InputError` if it is damaged, unsafe or too large.
    """
    if path.is_dir():
        yield folder_tree(path, _walk(path))
    elif path.is_file():
        try:
            archive = zipfile.ZipFile(path)
        except ZIP_DAMAGE as error:
            raise _refusal(path, f"is not a readable zip: {error}", "download or pack it again") from None
        with archive:
            members = _members(path, archive)
            yield FileTree(path, members, lambda name: archive.open(members[name]))
    else:
        raise NotFoundError(f"there is no file or folder {path}")


def folder_tree(folder: Path, names: Iterable[str]) -> FileTree:
    """A tree of only the named files of a folder."""
    return FileTree(folder, names, lambda name: (folder / name).open("rb"))


def _chunks(file: IO[bytes], limit: int) -> Iterator[bytes]:
    while limit >= 0 and (chunk := file.read(2**20)):
        limit -= len(chunk)
        yield chunk


def _is_hidden(folder: str) -> bool:
    return folder.startswith(".") or folder == "__MACOSX"


def _walk(root: Path) -> list[str]:
    real_root = root.resolve()
    names: list[str] = []
    pending = [""]
    seen = 0
    while pending:
        prefix = pending.pop()
        try:
            entries = list(os.scandir(root / prefix))
        except OSError as error:
            problem = f"cannot be read: {error.strerror}"
            raise _refusal(root / prefix, problem, "check its permissions") from None
        seen += len(entries)
        if seen > MOST_FILES:
            raise _refusal(root, f"holds more than {MOST_FILES:,} files", "name the game's own folder")
        for entry in entries:
            if entry.is_symlink():
                target = Path(os.path.realpath(entry.path))
                if not target.is_relative_to(real_root):
                    raise _leads_outside(root, prefix + entry.name)
                way_here = ((root / folder).resolve() for folder in Path(prefix, entry.name).parents)
                if not target.exists() or any(folder.is_relative_to(target) for folder in way_here):
                    continue  # a link to nothing, or round in a circle
            if entry.is_file():
                names.append(prefix + entry.name)
            elif entry.is_dir() and not _is_hidden(entry.name):
                pending.append(f"{prefix}{entry.name}/")
    return names


def _members(path: Path, archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    listed = archive.infolist()
    if len(listed) > MOST_FILES:
        raise _refusal(path, f"holds more than {MOST_FILES:,} files", "pack only the game")
    if sum(member.file_size for member in listed) > LARGEST_UNPACKED_ARCHIVE:
        raise _refusal(path, "unpacks to more than 8 GB", "pack only the game")
    members = {}
    for member in listed:
        name = _member_name(member).replace("\\", "/")
        parts = [part for part in name.split("/") if part not in ("", ".")]
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        if name.startswith("/") or PureWindowsPath(name[:2]).drive or ".." in parts or is_link:
            raise _leads_outside(path, member.filename)
        if parts and not name.endswith("/") and not any(map(_is_hidden, parts[:-1])):
            members["/".join(parts)] = member
    return members


def _member_name(member: zipfile.ZipInfo) -> str:
    """Many tools write UTF-8 names without the flag that says so, and Java reads them as UTF-8."""
    if not member.flag_bits & 0x800:
        try:
            return member.filename.encode("cp437").decode("utf-8")
        except UnicodeError:
            pass
    return member.filename


def _refusal(path: Path, problem: str, remedy: str) -> InputError:
    at = Span(SourceFile.at(path))
    return InputError([UNREADABLE_ARCHIVE.found(f"{path.name} {problem}", at=at, help=remedy)])


def _leads_outside(path: Path, name: str) -> InputError:
    finding = PATH_LEADS_OUTSIDE.found(
        f'"{name}" is a link or path that can lead outside {path.absolute().name}',
        at=Span(SourceFile.at(path)),
        help="remove it, or put the file itself in its place",
        subjects=[name],
    )
    return InputError([finding])

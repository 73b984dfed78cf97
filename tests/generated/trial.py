"""What is required of every game: a located error, or else all targets, which scengen's own validators pass."""

import contextlib
import re
import time
import traceback
import zipfile
from dataclasses import dataclass, field
from pathlib import Path

import scengen
from tests.generated import source

_UNSAFE_ON_WINDOWS = re.compile(
    r'[^ -~]|[<>:"\\|?*]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|$)|[^/]{200}', re.I
)


class BrokenGameError(AssertionError):
    """`cause` is the same for the games that fail in the same way."""

    def __init__(self, stage, cause, detail=""):
        super().__init__(f"{stage}: {cause}\n{detail}")
        self.stage, self.cause = stage, f"{stage}: {cause}"


@dataclass
class Built:
    game: dict
    source: Path
    map_folder: Path
    map_zip: Path
    module: Path
    rulebook: Path
    seconds: float
    """The processor time of the build."""
    warnings: list = field(default_factory=list)
    """The codes of what the validators warn of in the output."""


@contextlib.contextmanager
def stage(name):
    try:
        yield
    except BrokenGameError:
        raise
    except scengen.InputError as error:
        codes = sorted({finding.code for finding in error.findings if finding.severity == "error"})
        raise BrokenGameError(name, f"refused after validate passed it: {codes}", str(error)) from error
    except Exception as error:
        ours = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if "scengen" in Path(frame.filename).parts
        ]
        place = "".join(f" in {Path(frame.filename).stem}.{frame.name}" for frame in ours[-1:])
        raise BrokenGameError(name, f"{type(error).__name__}{place}", traceback.format_exc()) from error


def located_errors(folder):
    """What `validate` refuses a game for. Each error must point into the designer's own file, and give a remedy."""
    with stage("validate"):
        errors = source.errors_in(folder)
    for error in errors:
        if not (error.at.line and error.help and Path(error.at.file).resolve().parent == folder.resolve()):
            raise BrokenGameError("validate", f"{error.code} is not located", f"{error.at}: {error.message}")
    return errors


def valid_part(game, folder):
    """The game, less the entries that `validate` refuses; or None. It is left in the folder."""
    for _ in range(source.MOST_CUTS):
        if not (errors := located_errors(source.write(game, folder))):
            return game
        game = source.without_faulty_entries(game, errors)
    return None


def build(game, folder, out):
    started = time.process_time()
    with stage("build"):
        paths = scengen.build(folder, out=out).paths
    return Built(game, folder, *paths, seconds=time.process_time() - started)


def check_rules(built):
    with stage("rules"):
        ids = [rule.id for rule in scengen.list_rules(built.source)]
    if len(set(ids)) < len(ids):
        raise BrokenGameError("rules", "two clauses have one id", str(sorted(ids)))


def check_output(built):
    with stage("output"):
        findings = scengen.validate(built.map_folder, built.module).findings
    built.warnings = sorted({finding.code for finding in findings if finding.severity == "warning"})
    for error in (finding for finding in findings if finding.severity == "error"):
        raise BrokenGameError(
            "output", error.code, f"{error.at}: {error.message}\n{(error.at.quoted_line or '')[:500]}"
        )
    for packed in (built.map_zip, built.module):
        with zipfile.ZipFile(packed) as archive:
            names = archive.namelist()
        if unsafe := [name for name in names if _UNSAFE_ON_WINDOWS.search(name)]:
            raise BrokenGameError(
                "output", f"a file name in the {packed.suffix} that Windows refuses", str(unsafe)
            )
        if len({name.casefold() for name in names}) < len(names):
            raise BrokenGameError(
                "output", f"file names in the {packed.suffix} differ only in case", str(names)
            )

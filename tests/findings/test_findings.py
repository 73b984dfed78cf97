"""Every finding code has a smallest case, a near miss, and a golden file of what the user reads."""

import gc
import re

import pytest

from scengen.diagnostics.catalogue import faults
from tests.engines.triplea.installation import find_installation
from tests.findings.cases import HERE, read_cases, run

CASES = list(read_cases())
EACH = [
    pytest.param(case, id=case.name, marks=[pytest.mark.engine] if "engine" in case.faulty else [])
    for case in CASES
]


def golden_name(case):
    return re.sub(r"\W+", "-", case.name.replace(", ", "__")) + ".txt"


@pytest.fixture
def output_of(tmp_path, monkeypatch):
    def output(entry, side):
        folder = tmp_path / side / "example"
        folder.mkdir(parents=True)
        monkeypatch.chdir(folder)
        result = run(entry, folder)
        return result.exit_code, result.output.replace(f"{folder.as_posix()}/", "")

    thresholds = gc.get_threshold()  # the command line changes them
    yield output
    gc.set_threshold(*thresholds)


@pytest.mark.parametrize("case", EACH)
def test_a_fault_is_reported_and_its_near_miss_is_not(case, output_of, golden, tmp_path):
    if "engine" in case.faulty:
        find_installation()
    _, output = output_of(case.faulty, "faulty")
    reported = re.findall(rf"^\w+\[{case.code}\].*?(?=\n\n|\Z)", output, re.MULTILINE | re.DOTALL)
    assert reported, output
    assert tmp_path.name not in "".join(reported)
    golden(golden_name(case), "\n\n".join(reported) + "\n")

    status, output = output_of(case.near_miss, "sound")
    assert f"[{case.code}]" not in output, output
    assert status == 0, output


def test_every_code_has_a_case():
    assert {case.code for case in CASES} == {fault.code for fault in faults()}


def test_every_golden_file_has_one_case():
    assert sorted(path.name for path in (HERE / "golden").iterdir()) == sorted(map(golden_name, CASES))

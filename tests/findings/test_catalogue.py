import re

from scengen.diagnostics.catalogue import faults
from tests.conftest import REPOSITORY


def test_the_catalogue_lists_every_fault_that_the_package_defines():
    sources = [path.read_text(encoding="utf-8") for path in (REPOSITORY / "scengen").rglob("*.py")]
    defined = {code for source in sources for code in re.findall(r'= Fault\(\s*"([\w-]+)"', source)}
    assert defined == {fault.code for fault in faults()}

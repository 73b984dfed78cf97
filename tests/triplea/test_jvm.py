"""The Java process, with a stand-in for Java."""

import sys

import pytest

from scengen.triplea.engine import jvm

ANSWERS_ONCE = """
import os, sys
input()
os.close(0)
sys.stderr.buffer.write(b"kein Speicher verf\\xfcgbar")
sys.stderr.flush()
print('{"value": 1, "stderr": ""}')
"""


def test_a_java_that_ends_between_two_requests_is_an_engine_error(tmp_path, monkeypatch):
    monkeypatch.setattr(jvm, "java_command", lambda *_, **__: [sys.executable, "-c", ANSWERS_ONCE])
    java = jvm.Jvm(None, tmp_path, tmp_path)
    assert java.ask("first") == 1
    with pytest.raises(jvm.EngineError, match="Java ended:\nkein Speicher"):
        java.ask("second")

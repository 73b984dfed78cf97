"""Folders with symbolic links in them."""

import sys

import pytest

from scengen.storage.tree import open_tree


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_folders_that_link_to_each_other_are_not_walked_in_a_circle(tmp_path):
    for here, there in ("ab", "ba"):
        (tmp_path / here).mkdir()
        (tmp_path / here / "file").touch()
        (tmp_path / here / "link").symlink_to(tmp_path / there)
    with open_tree(tmp_path) as tree:
        assert tree.names == ("a/file", "a/link/file", "b/file", "b/link/file")

"""What the build file says, where no engine is needed to tell."""

import shutil
import zipfile

from lxml import etree

from tests.games import STRAIT, built


def test_a_hidden_treasury_is_open_to_a_seat_whatever_its_name(tmp_path):
    side = "King's men & co"
    file = shutil.copytree(STRAIT.with_name("fen"), tmp_path / "fen") / "scenario.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("Reds", side), encoding="utf-8")
    with zipfile.ZipFile(built("vassal", file.parent)) as module:
        root = etree.fromstring(module.read("buildFile.xml"))
    (seats,) = root.xpath("//*[@name='TreasurySeats_Red']/@initialValue")
    assert side in set(seats.split("|")) & set(root.xpath("//entry/text()"))

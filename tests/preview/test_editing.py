"""Editing by clicking, in a real Chromium."""

import contextlib
import http.client
import json
import shutil
import threading
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

import scengen
from scengen.api.check import checked_game
from scengen.api.preview import LiveGame
from scengen.editing.values import CannotEditError
from scengen.preview.server import PreviewServer
from tests.games import PLAIN, STRAIT
from tests.preview.test_preview import click

LAND = [f"{column}{row}" for column in "ABCD" for row in range(1, 6)]
SEA = [f"Sea {row}" for row in range(1, 6)]


def empty_game(folder):
    near = {name: [f"{chr(ord(name[0]) + 1)}{name[1]}", f"{name[0]}{int(name[1]) + 1}"] for name in LAND}
    lines = [
        "# Twenty-five spaces, and nothing on them.",
        "format: 1",
        "title:   Squares   # spaced like this on purpose",
        "map:",
        "  territories:",
        *(
            f"    {name}: {{borders: [{', '.join(each for each in near[name] if each in LAND)}]"
            + f", coasts: [Sea {name[1]}]" * (name[0] == "A")
            + "}"
            for name in LAND
        ),
        "  sea_zones:",
        *(f"    {name}: {{borders: [{', '.join(SEA[at + 1 : at + 2])}]}}" for at, name in enumerate(SEA)),
        "powers:",
        "  Red: {side: Reds, capital: A1}",
        "  Blue: {side: Blues, capital: D5}",
        "terrain:",
        "  forest: {in: [B3], defence: 1}",
        "rules:",
        "  naval_bases: {cost: 10}",
        "setup:",
        "# The end.",
    ]
    folder.mkdir()
    (folder / "scenario.yaml").write_text("\n".join(lines) + "\n")
    return folder / "scenario.yaml"


@contextlib.contextmanager
def serving(scenario):
    with PreviewServer(LiveGame(scenario), 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def use(page, tool, *spaces, **settings):
    page.select_option("#tool", tool)
    for name, value in settings.items():
        (page.fill if name == "number" else page.select_option)(f"#{name}", value)
    for space in spaces:
        click(page, space)
        page.evaluate("sending")
        expect(page.locator("#outcome")).not_to_contain_text("Not changed")


def test_a_game_is_set_up_by_clicking_alone(page, tmp_path):
    source = empty_game(tmp_path / "squares")
    before = source.read_text().splitlines()
    with serving(source.parent) as server:
        page.goto(server.url)
        expect(page.locator("#findings")).to_contain_text("does not hold its capital")
        use(page, "owner", *LAND[:10], power="Red")
        use(page, "owner", *LAND[10:], power="Blue")
        use(page, "value", "A1", "D5", number="8")
        source.write_text(source.read_text().replace("Squares  ", "Quadrants"))
        expect(page.locator("#title")).to_have_text("Quadrants")
        page.click("#undo")
        expect(page.locator("#outcome")).to_contain_text("changed in an editor")
        use(page, "factory", "A1", "D5", kind="standard")
        use(page, "add", "A1", "A1", "A1", "C2", "D5", kind="tank")
        page.click("#undo")
        page.click("#undo")
        page.click("#redo")
        use(page, "remove", "A1")
        use(page, "add", "Sea 2", kind="destroyer", power="Blue")
        use(page, "terrain", "C3", kind="forest")
        use(page, "naval_base", "A1", "Sea 1")
        use(page, "route", "A1", "Sea 1", "Sea 2", "A2")
        use(page, "move", "B2")
        box = page.locator("#handles circle").bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.mouse.down()
        page.mouse.move(box["x"] + 25, box["y"] + 25)
        page.mouse.up()
        page.evaluate("sending")
        use(page, "border", "C1", "B1", "C4", "D5")
        expect(page.locator("#totals")).to_contain_text("Red810")
    game = checked_game(source.parent)[0]
    rules = game.ruleset
    assert [rules.owner(each) for each in LAND] == ["Red"] * 10 + ["Blue"] * 10
    assert {(each.space, each.unit, each.count) for each in rules.stacks} == {
        ("A1", "tank", 2), ("C2", "tank", 1), ("Sea 2", "destroyer", 1),
    }  # fmt: skip
    assert (rules.start_of("A1").naval_bases, rules.start_of("D5").factory, rules.income("Blue")) == (
        ("Sea 1",),
        "standard",
        8,
    )
    assert ("C1" in rules.graph.neighbours("B1"), "D5" in rules.graph.neighbours("C4")) == (False, True)
    assert (list(game.map.labels), list(rules.map.convoy_routes)) == (["B2"], ["A1 to A2"])
    after = source.read_text().splitlines()
    assert [line.split(":")[0].strip() for line in before if line not in after] == [
        "title",
        "B1",
        "C4",
        "forest",
    ]
    assert len(after) == len(before) + 21 + 2, "a line for each space, the route and the label"
    assert scengen.build(source.parent, targets=["triplea"], out=tmp_path / "out").paths


def stroke(live, tool, *spaces, **more):
    live.edit(live.state()["version"], json.dumps({"tool": tool, "spaces": spaces, **more}).encode())


def test_edits_of_a_bundled_game_go_to_a_variant(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    live = LiveGame("cookbook")
    rules = checked_game("cookbook")[0].ruleset
    stack, (first, second) = rules.stacks[0], rules.map.links[0]
    stroke(live, "unit", stack.space, name=stack.unit, number=-99)
    stroke(live, "value", stack.space, number=21)
    stroke(live, "value", stack.space, number=22)
    stroke(live, "border", second, first)
    edited = checked_game("cookbook-edits.yaml")[0].ruleset
    assert stack.unit not in [each.unit for each in edited.stacks_in(stack.space)]
    assert (edited.value(stack.space), second in edited.graph.neighbours(first)) == (22, False)
    stroke(live, "unit", stack.space, name=stack.unit, number=1)
    assert (stack.unit, 1) in [
        (each.unit, each.count)
        for each in checked_game("cookbook-edits.yaml")[0].ruleset.stacks_in(stack.space)
    ]
    for _ in range(5):
        live.edit(live.state()["version"], "undo")
    assert list(Path().iterdir()) == []


def test_an_edit_of_a_board_that_has_changed_meanwhile_is_refused(tmp_path):
    source = shutil.copytree(PLAIN, tmp_path / "plain") / "scenario.yaml"
    live = LiveGame(source.parent)
    version = live.state()["version"]
    source.write_text(text := source.read_text() + "# More.\n")
    with pytest.raises(CannotEditError):
        live.edit(version, b'{"tool": "value", "spaces": ["Berlin"], "number": 2}')
    assert source.read_text() == text


@pytest.mark.parametrize(
    "spoilt",
    [
        {},
        {"X-Token": ""},
        {"X-Token": "guess"},
        {"Origin": "http://example.invalid"},
        {"Origin": "null"},
        {"Host": "example.invalid"},
    ],
)
def test_only_the_servers_own_page_may_edit(spoilt, tmp_path):
    source = shutil.copytree(PLAIN, tmp_path / "plain") / "scenario.yaml"
    with serving(source.parent) as server:
        headers = {"X-Token": server.token, "Origin": server.url.rstrip("/")} | spoilt
        connection = http.client.HTTPConnection("127.0.0.1", server.server_port)
        body = '{"tool": "value", "spaces": ["Berlin"], "number": 77}'
        connection.request("POST", f"/edit?{server.watched.state()['version']}", body, headers)
        assert connection.getresponse().status == (403 if spoilt else 200)
    assert yaml.safe_load(source.read_text())["setup"]["Berlin"]["income"] == (10 if spoilt else 77)


def test_the_exported_page_cannot_edit_and_a_phone_can_pinch_it(browser, tmp_path):
    page = browser.new_context(has_touch=True, viewport={"width": 400, "height": 700}).new_page()
    page.goto(scengen.preview_page(STRAIT, out=tmp_path / "page.html").as_uri())
    assert (
        page.locator("#tools").count(),
        "POST" in (tmp_path / "page.html").read_text(encoding="utf-8"),
    ) == (0, False)
    before, touch = page.evaluate("view.width"), page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        fingers = [{"x": 200 + side * apart, "y": 200, "id": side + 1} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.wait_for_timeout(500)
    assert page.evaluate("view.width") == pytest.approx(before / 2, rel=0.05)
    page.check("input[value=cover]")
    tones = [each.get_attribute("style") for each in page.locator("#cover circle").all()]
    assert len(set(tones)) == len(tones) > 1

"""The preview, in a real Chromium."""

import http.client
import shutil
import threading

import pytest
from playwright.sync_api import expect

import scengen
from scengen.api.preview import LiveGame
from scengen.api.query import Query
from scengen.preview.server import PreviewServer
from tests.games import STRAIT, variant


@pytest.fixture
def source(tmp_path):
    return shutil.copytree(STRAIT, tmp_path / "strait") / "scenario.yaml"


@pytest.fixture
def server(source):
    with PreviewServer(LiveGame(source.parent), 0) as serving:
        threading.Thread(target=serving.serve_forever, daemon=True).start()
        yield serving
        serving.shutdown()


def click(page, space):
    """With the mouse, on the place where the space is really drawn."""
    page.click("#whole")
    x, y = page.evaluate(
        "name => { const at = new DOMPoint(...spaceNamed(name).centre).matrixTransform(svg.getScreenCTM());"
        "return [at.x, at.y] }",
        space,
    )
    page.mouse.click(x, y)


def shown(page, layer):
    return {each.get_attribute("data-name") for each in page.locator(f"#{layer} path:visible").all()}


def edit(source, old, new):
    source.write_text(source.read_text().replace(old, new, 1))


@pytest.mark.parametrize("scenario", ["punic-wars", STRAIT.with_name("fen")])
def test_the_reach_on_the_page_counts_the_ground_as_the_query_does(page, tmp_path, scenario):
    page.goto(scengen.preview_page(scenario, out=tmp_path / "board.html").as_uri())
    everywhere = page.evaluate(
        "() => board.units.flatMap(unit => board.spaces.map(space => [unit.name, space.name, "
        "Object.fromEntries([...reach(space, unit)].map(([each, moves]) => [each.name, moves]))]))"
    )
    query, moves = Query(scenario), [each for each in everywhere if each[2]]
    assert len(moves) > 100
    assert moves == [[unit, start, query.reach(unit, start).spaces] for unit, start, _ in moves]


def test_clicks_search_layers_and_reach(page, server):
    page.goto(server.url)
    expect(page.locator("#board.painted")).to_be_visible()
    click(page, "Marches")
    expect(page.locator("#details")).to_contain_text(
        "Territory of Red, worth 2.2 × infantry (Red)1 × artillery"
    )
    assert page.locator("#details button").all_inner_texts() == [
        "Redcastle",
        "Vale",
        "Ford",
        "Free Town",
        "North Sound",
    ]

    query = Query(STRAIT)
    for unit, start in (("tank", "Marches"), ("fighter", "Green Isle"), ("destroyer", "Open Sea")):
        page.select_option("#unit", unit)
        page.fill("#search", start.lower()[:-1])
        assert shown(page, "reach") == set(query.reach(unit, start).spaces)

    assert shown(page, "launch") == shown(page, "cover") == set()
    assert page.locator("#graph line:visible, #routes line:visible").count() == 0
    for layer in ("launch", "cover", "graph", "routes"):
        page.check(f"#layers [value={layer}]")
    assert shown(page, "launch") == {"North Sound", "East Sound", "Open Sea"}
    assert {"Marches", "Dunes"} < shown(page, "cover")
    assert "Free Town" not in shown(page, "cover")
    assert (page.locator("#graph line:visible").count(), page.locator("#routes line:visible").count()) == (
        24,
        3,
    )


def test_the_wheel_zooms_and_a_drag_pans_without_choosing(page, server):
    def view():
        return [float(number) for number in page.get_attribute("#board", "viewBox").split()]

    page.goto(server.url)
    expect(page.locator("#title")).to_have_text("The Strait")
    whole = view()
    page.mouse.move(400, 300)
    page.mouse.down()
    page.mouse.move(500, 300, steps=3)
    page.mouse.up()
    assert view()[0] < whole[0]
    assert shown(page, "chosen") == set()
    page.mouse.wheel(0, -100)
    page.wait_for_timeout(300)
    assert view()[2] < whole[2]


def test_a_save_an_error_and_its_repair(page, server, source):
    page.goto(server.url)
    expect(page.locator("#title")).to_have_text("The Strait")
    click(page, "Dunes")
    edit(source, "Dunes: {owner: Blue, income: 1}", "Dunes: {owner: Red, income: 7}")
    expect(page.locator("#details")).to_contain_text("of Red, worth 7")

    edit(source, "owner: Red, income: 7", "owner: Rde, income: 8")
    line = source.read_text().partition("Rde")[0].count("\n") + 1
    expect(page.locator("#banner")).to_contain_text("last good board")
    expect(page.locator(".finding.error")).to_contain_text(f"scenario.yaml:{line}")
    expect(page.locator("#marks text.error")).to_have_text(f"line {line}")
    expect(page.locator("#details")).to_contain_text("worth 7")
    assert "Dunes" in shown(page, "marks")

    edit(source, "Rde", "Red")
    expect(page.locator("#details")).to_contain_text("worth 8")
    expect(page.locator("#banner")).to_be_hidden()
    expect(page.locator(".finding.error")).to_have_count(0)


def test_the_file_to_post_needs_nothing_else_and_names_stay_text(page, tmp_path):
    name = "</script><img src=x onerror=alert(1)>"
    island = variant(f"add: {{map: {{territories: {{'{name}': {{coasts: Open Sea}}}}}}}}")
    written = scengen.preview_page(STRAIT, [island], out=tmp_path / "board.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(written.as_uri())
    expect(page.locator("#board.painted")).to_be_visible()
    click(page, name)
    expect(page.locator("#details h2")).to_have_text(name)
    assert [url for url in requests if not url.startswith("data:")] == [written.as_uri()]

    assert scengen.preview_page(STRAIT, out=written) == written
    written.write_text("my own page")
    with pytest.raises(scengen.InputError, match="left alone"):
        scengen.preview_page(STRAIT, out=written)


def test_it_serves_only_the_game_and_only_to_this_computer(server):
    def status(path, **headers):
        connection = http.client.HTTPConnection(*server.server_address)
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status

    assert server.server_address[0] == "127.0.0.1"
    assert [status(path) for path in ("/", "/state", "/scenario.yaml", "/../scenario.yaml")] == [
        200,
        200,
        404,
        404,
    ]
    assert status("/state", Host="elsewhere.invalid") == 403
